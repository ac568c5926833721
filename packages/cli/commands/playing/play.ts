import { createInterface } from "node:readline";
import { type GameInfo, type MatchOf, type MatchRecord, TurnlogError } from "../../../client/index.ts";
import type { Game } from "../../../games/game.ts";
import { type Known, owedBy } from "../../../match/index.ts";
import { connect } from "./connect.ts";
import type { Flags } from "./flags.ts";
import { findGame, gamesAtHand } from "./games.ts";
import { type Seating, takeSeat } from "./join.ts";
import { jsonScreen, type Screen, textScreen } from "./screen.ts";
import { readTarget } from "./target.ts";
import { type Entry, LEAVE, readCommand, readPlay } from "./typed.ts";

export async function play(link: string, flags: Flags): Promise<void> {
  const target = readTarget(link, flags.server);
  const atHand = await gamesAtHand(flags);
  const { client, games } = await connect(target.server, flags.createKey);
  await playSeat(
    await takeSeat(client, target, { name: flags.name }, flags.json),
    { atHand, listed: games },
    flags,
  );
}

/** Plays until the match or the input ends. */
export async function playSeat(
  seating: Seating,
  games: { atHand: Game[]; listed: GameInfo[] },
  { json }: Flags,
): Promise<void> {
  const { match } = seating;
  const known = {
    game: findGame(games.atHand, match.type, match.version),
    info: games.listed.find(({ type }) => type === match.type),
  };
  const screen = json ? jsonScreen : textScreen(match, known);
  // The terminal's own line editing is enough, and it keeps Ctrl-C working while a request is out.
  const input = createInterface({ input: process.stdin, terminal: false });
  const stop = new AbortController();
  try {
    await new Table(seating, known, screen, input[Symbol.asyncIterator](), stop.signal).run();
  } finally {
    stop.abort();
    input.close();
    process.stdin.destroy();
  }
}

/** One seat's view of a match, moved on by two things: lines typed and records written. */
class Table {
  readonly #seat: Seating["seat"];
  readonly #known: Known;
  readonly #screen: Screen;
  readonly #lines: AsyncIterator<string, void>;
  readonly #batches: AsyncIterator<MatchRecord[], void>;
  #news: Promise<MatchRecord[]> | undefined;
  #match: MatchOf;

  constructor(
    { seat, match }: Seating,
    known: Known,
    screen: Screen,
    lines: AsyncIterator<string>,
    signal: AbortSignal,
  ) {
    this.#seat = seat;
    this.#match = match;
    this.#known = known;
    this.#screen = screen;
    this.#lines = lines;
    this.#batches = seat.poller({ after: match.last }).batches(signal);
  }

  async run(): Promise<void> {
    await this.#catchUp(await this.#withText(this.#match), []);
    while (!this.#match.result) {
      const line = await this.#nextLine();
      if (line === "") continue;
      const entry = line === null ? LEAVE : await this.#entryOf(line);
      if (this.#match.result) return;
      if ("leave" in entry) {
        return this.#screen.note("Your seat is kept. To come back:", `  turnlog play "${this.#seat.link}"`);
      }
      await this.#carryOut(entry);
    }
  }

  /** A person's move is for the board on the screen, while a pipe's waits for its turn. */
  async #entryOf(line: string): Promise<Entry> {
    for (;;) {
      const command = readCommand(line, this.#match);
      if (command) return command;
      if (process.stdin.isTTY || owedBy(this.#match, this.#known) || this.#match.result)
        return readPlay(line, this.#match, this.#known);
      await this.#showNews(await this.#awaitNews());
    }
  }

  async #carryOut(entry: Entry): Promise<void> {
    if ("note" in entry) return this.#screen.note(...entry.note);
    if ("mistake" in entry) return this.#screen.refusal("invalid-request", entry.mistake);
    if (!("send" in entry) || (entry.confirm && !(await this.#confirmed(entry.confirm)))) return;
    try {
      const { event, events = [], match } = await entry.send(this.#seat);
      await this.#show(await this.#withText(match), [event, ...events]);
    } catch (error) {
      if (!(error instanceof TurnlogError) || error.code === "token-invalid") throw error;
      const reworded = this.#known.game?.typing?.reword?.(error.message, this.#match.options);
      this.#screen.refusal(error.code, reworded ?? error.message);
      await this.#show(await this.#seat.read({ text: true }), []);
    }
  }

  async #confirmed(question: string): Promise<boolean> {
    this.#screen.note(`${question} Type yes to confirm.`);
    const confirmed = /^y(es)?$/i.test((await this.#nextLine()) ?? "");
    if (!confirmed && !this.#match.result) this.#screen.note("Play goes on.");
    return confirmed;
  }

  /** Shows what happens meanwhile. Null once the input or the match has ended. */
  async #nextLine(): Promise<string | null> {
    const typed = this.#lines.next();
    while (!this.#match.result) {
      const first = await Promise.race([typed, this.#awaitNews()]);
      if (!Array.isArray(first)) return first.done ? null : first.value.trim();
      await this.#showNews(first);
    }
    return null;
  }

  #awaitNews(): Promise<MatchRecord[]> {
    this.#news ??= this.#batches.next().then(({ value }) => value ?? []);
    return this.#news;
  }

  async #showNews(records: MatchRecord[]): Promise<void> {
    this.#news = undefined;
    if (records.some(({ number }) => number > this.#match.last))
      await this.#show(await this.#seat.read({ text: true }), records);
  }

  /** Only a read brings the game's `text`. It may be ahead of the answer that it stands in for. */
  async #withText(answered: MatchOf): Promise<MatchOf> {
    return answered.state ? this.#seat.read({ text: true }) : answered;
  }

  async #show(match: MatchOf, held: MatchRecord[]): Promise<void> {
    if (match.last > this.#match.last) await this.#catchUp(match, held);
  }

  /** Tells the records that led to a match, fetching them unless they are all `held`. */
  async #catchUp(match: MatchOf, held: MatchRecord[]): Promise<void> {
    const after = this.#match.last;
    const isNew = ({ number }: MatchRecord): boolean => number > after && number <= match.last;
    const complete = held.filter(isNew).length === match.last - after;
    for await (const record of complete ? held : this.#seat.log({ after })) {
      if (isNew(record)) this.#screen.record(record);
    }
    this.#match = match;
    this.#screen.match(match);
  }
}
