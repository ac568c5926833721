import type { Level } from "../games/game.ts";
import type { EarlierPosition, MatchRecord, PastMove } from "../match/index.ts";
import { KEY_PREFIX, makeLink } from "../match/index.ts";
import { LONGEST_WAIT, Poller } from "./poller.ts";
import { type PollerOptions, RecordPoller } from "./record-poller.ts";
import { backedOff } from "./timing.ts";
import type { Call, CallOptions, CommandOptions, Transport, WordedOptions } from "./transport.ts";
import type {
  Answer,
  EventsPage,
  HintAnswer,
  Joined,
  MatchOf,
  MoveAnswer,
  MoveOf,
  NewSubscription,
  Plan,
  Player,
  Score,
  SeatLink,
  SetupOf,
  Subscription,
} from "./types.ts";

const WAITING_MS = 2_000;

export interface After {
  /** The `last` that you saw. If a move or an undo came since, the command is refused as `stale`. */
  after?: number | undefined;
}

export interface Wait {
  /** Seconds that the server may hold its answer. */
  wait?: number | undefined;
}

export interface MoveOptions extends CommandOptions, After, Wait {
  /** In an `x-` match, the seat to move next. */
  next?: number | undefined;
  /** In an `x-` match, ends it. */
  finish?: { winner: number | null } | undefined;
}

export interface ReadOptions extends WordedOptions {
  /** Asks for `text`: this seat's view as plain lines, if the game draws one. */
  text?: boolean | undefined;
}

export interface TurnOptions extends ReadOptions {
  /** Also ends the wait while an undo request awaits this seat's answer. */
  orUndoRequest?: boolean | undefined;
  /** The same for an offer of a tie. */
  orTieOffer?: boolean | undefined;
}

export interface ResetOptions extends CommandOptions {
  /** The same new link in this match's rematches, and in the matches that it follows. */
  chain?: boolean | undefined;
}

/** One match on one server, as a seat, the host or a watcher. */
export class MatchClient<Type = string> {
  readonly id: string;
  readonly token: string | undefined;
  readonly #transport: Transport;

  constructor(transport: Transport, id: string, token?: string) {
    this.#transport = transport;
    this.id = id;
    this.token = token;
  }

  /** The link that resumes this seat, or else the one that watches. It never holds a profile's key. */
  get link(): string {
    return makeLink({
      server: this.#transport.server,
      id: this.id,
      ...(this.token && !this.token.startsWith(KEY_PREFIX) && { token: this.token }),
    });
  }

  /** With `wait`, an undo request newer than `after` ends the hold too. */
  read({ wait, after, text, ...options }: ReadOptions & Wait & After = {}): Promise<MatchOf<Type>> {
    return this.#send({ ...options, path: "", query: { wait, after, text }, worded: true });
  }

  events({
    after,
    limit,
    wait,
    ...options
  }: CallOptions & After & Wait & { limit?: number } = {}): Promise<EventsPage> {
    return this.#transport.send({
      ...options,
      path: `/matches/${this.id}/events`,
      query: { after, limit, wait },
    });
  }

  /** The position after `ply` of the moves in effect, as this seat may see it. */
  position(ply: number, options?: CallOptions): Promise<EarlierPosition> {
    return this.#send({ ...options, path: `/positions/${ply}` });
  }

  /** Up to 100 of the moves in effect, oldest first, that end at the ply `to` or else at the newest. */
  async history({ to, ...options }: WordedOptions & { to?: number | undefined } = {}): Promise<PastMove[]> {
    const call = { ...options, path: "/history", query: { to }, worded: true };
    return (await this.#send<{ moves: PastMove[] }>(call)).moves;
  }

  /** The text of a file, up to 5 MB: the log as `jsonl` or `csv`, or the match in one of its game's `exports`. */
  export({ format, ...options }: CallOptions & { format?: string | undefined } = {}): Promise<string> {
    return this.#transport.send({
      ...options,
      path: `/matches/${this.id}/export`,
      query: { format },
      file: true,
    });
  }

  /** The records stored so far, page by page. */
  async *log(options: CallOptions & After = {}): AsyncGenerator<MatchRecord, void> {
    for await (const page of this.#pages(options)) yield* page;
  }

  /** Each record as it is written, up to and including `finish`. Outages are waited out. */
  async *records({
    signal,
    ...options
  }: PollerOptions & Pick<CallOptions, "signal"> = {}): AsyncGenerator<MatchRecord, void> {
    const { after } = options;
    // If the `finish` is among the records already held, no poll would ever bring it.
    const finished = after ? (await this.read({ signal })).result : null;
    const batches = finished ? this.#pages({ after, signal }) : this.poller(options).batches(signal);
    for await (const batch of batches) {
      for (const record of batch) {
        yield record;
        if (record.status === "finish") return;
      }
    }
  }

  poller(options?: PollerOptions): RecordPoller {
    return new RecordPoller((query) => this.events(query), options);
  }

  /** The match once this seat must prepare or move, or once it has finished. */
  waitForTurn({ orUndoRequest, orTieOffer, ...options }: TurnOptions = {}): Promise<MatchOf<Type>> {
    // From 0, a request that was made before this call ends the hold too.
    const after = orUndoRequest || orTieOffer ? 0 : undefined;
    return new Poller({
      ask: async ({ signal }) => {
        const match = await this.read({ ...options, signal, wait: LONGEST_WAIT, after });
        const awaited = [
          match.turn,
          orUndoRequest && match.undoRequest?.awaiting,
          orTieOffer && match.tieOffer?.awaiting,
        ].flat();
        return match.result || awaited.includes(match.you?.player ?? 0) ? match : null;
      },
      gapMs: (quietMs) => backedOff(WAITING_MS, quietMs),
      // The request has been retried for as long as the caller wanted.
      endsOn: () => true,
    }).next(options.signal);
  }

  /** The seat that an invitation would take. It throws what `join` would, and doesn't use the invitation. */
  invitation(invite: string, options?: CallOptions): Promise<{ player: number }> {
    return this.#transport.send({ ...options, path: `/matches/${this.id}/invitation`, token: invite });
  }

  /** Takes a seat. Play it with `client.match(id, token)`. */
  join(body: Player & { invite?: string | undefined } = {}, options?: CommandOptions): Promise<Joined<Type>> {
    return this.#command("/join", body, options);
  }

  prepare(setup: SetupOf<Type>, options?: CommandOptions): Promise<Answer<Type, "prepare">> {
    return this.#command("/prepare", { setup }, options);
  }

  /** For a caller that follows the records. The server then needn't list and describe every reply. */
  move(
    move: MoveOf<Type> | null,
    options: MoveOptions & { minimal: true },
  ): Promise<Omit<MoveAnswer<Type>, "match">>;
  /** With `wait`, the answer may be held until it is this seat's turn again. Null only ends an `x-` match. */
  move(move: MoveOf<Type> | null, options?: MoveOptions): Promise<MoveAnswer<Type>>;
  move(
    move: MoveOf<Type> | null,
    { after, next, finish, wait, ...options }: MoveOptions = {},
  ): Promise<MoveAnswer<Type>> {
    const body = { move: move ?? undefined, after, next, finish };
    return this.#send({ ...options, method: "POST", path: "/moves", body, query: { wait }, worded: true });
  }

  /** Up to 100 moves in a match with one seat. If one is illegal, none is stored. */
  moveBatch(
    moves: MoveOf<Type>[],
    { after, ...options }: CommandOptions & After = {},
  ): Promise<Omit<MoveAnswer<Type>, "event">> {
    return this.#command("/moves/batch", { moves, after }, options);
  }

  /**
   * Plans replies while it is the other seat's turn. Each line is that seat's move, your reply, and so on. It replaces
   * the plan, and `[]` clears it.
   */
  setPlan(lines: MoveOf<Type>[][], { after, ...options }: CommandOptions & After = {}): Promise<Plan<Type>> {
    return this.#post("/plan", { lines, after }, options);
  }

  /** What is left of this seat's plan. */
  plan(options?: CallOptions): Promise<Plan<Type>> {
    return this.#send({ ...options, path: "/plan" });
  }

  /** Before play opens, this cancels the match or leaves an `open` seat. With `only`, it is refused if it would do something else. */
  resign({
    only,
    after,
    ...options
  }: CommandOptions & After & { only?: "cancel" | "resign" | "leave" | undefined } = {}): Promise<
    Answer<Type, "finish" | "leave" | "vacate">
  > {
    return this.#command("/resign", { only, after }, options);
  }

  /** Returns to ply `to`, or takes back this seat's last move. Between people it is a request. */
  undo({
    to,
    after,
    ...options
  }: CommandOptions & After & { to?: number | undefined } = {}): Promise<
    Answer<Type, "undo" | "undo-request">
  > {
    return this.#command("/undo", { to, after }, options);
  }

  answerUndo(
    accept: boolean,
    { after, ...options }: CommandOptions & After = {},
  ): Promise<Answer<Type, "undo-answer">> {
    return this.#command("/undo/answer", { accept, after }, options);
  }

  hint({ after, ...options }: CommandOptions & After = {}): Promise<HintAnswer<Type>> {
    return this.#command("/hint", { after }, options);
  }

  /** Offers or accepts a tie. False declines one, or withdraws this seat's offer. */
  tie(accept = true, { after, ...options }: CommandOptions & After = {}): Promise<Answer<Type, "tie">> {
    return this.#command("/tie", { accept, after }, options);
  }

  /** Moves the running deadline. For the host or a seat, unless a seat of their own is on the clock. */
  extend(
    seconds: number,
    { after, ...options }: CommandOptions & After = {},
  ): Promise<Answer<Type, "extend">> {
    return this.#command("/extend", { seconds, after }, options);
  }

  /** Watchers can read it too. */
  message(text: string, options?: CommandOptions): Promise<Answer<Type, "message">> {
    return this.#command("/messages", { text }, options);
  }

  /** Changes this seat's name or kind. */
  label(label: Player, options?: CommandOptions): Promise<Answer<Type, "reseat">> {
    return this.#command("/label", label, options);
  }

  /** Joins the match that follows this one, with the same token. */
  rematch({ name, ...options }: CommandOptions & Pick<Player, "name"> = {}): Promise<Joined<Type>> {
    return this.#command("/rematch", name ? { name } : undefined, options);
  }

  /** Cancels the rematch that another seat has offered. */
  declineRematch(options?: CallOptions): Promise<void> {
    return this.#send({ ...options, method: "DELETE", path: "/rematch" });
  }

  /** Its entry in the high scores, or null if it doesn't rank. */
  async score(options?: CallOptions): Promise<Score | null> {
    return (await this.#send<{ score: Score | null }>({ ...options, path: "/score" })).score;
  }

  /** For the host: gives a seat that is still empty to a computer. */
  seatComputer(
    player: number,
    { level, ...options }: CommandOptions & { level?: Level | undefined } = {},
  ): Promise<Answer<Type, "reseat">> {
    return this.#command(`/seats/${player}/computer`, { level }, options);
  }

  /** Ends a seat's link. Its holder gets a new token, and the host a new invitation. */
  resetSeat(player: number, { chain, ...options }: ResetOptions = {}): Promise<SeatLink & { link: string }> {
    return this.#post(`/seats/${player}/reset`, { chain }, options);
  }

  /** Ends the host's link, and gives it a new one. */
  resetHost({ chain, ...options }: ResetOptions = {}): Promise<{ host: string; link: string }> {
    return this.#post("/host/reset", { chain }, options);
  }

  subscribe(target: NewSubscription, options?: CommandOptions): Promise<{ id: string; secret?: string }> {
    return this.#post("/subscriptions", target, options);
  }

  async subscriptions(options?: CallOptions): Promise<Subscription[]> {
    return (await this.#send<{ subscriptions: Subscription[] }>({ ...options, path: "/subscriptions" }))
      .subscriptions;
  }

  unsubscribe(id: string, options?: CallOptions): Promise<void> {
    return this.#send({ ...options, method: "DELETE", path: `/subscriptions/${encodeURIComponent(id)}` });
  }

  async *#pages({ after = 0, ...options }: CallOptions & After): AsyncGenerator<MatchRecord[], void> {
    for (let next = after, more = true; more; ) {
      const page = await this.events({ ...options, after: next, limit: 1000 });
      yield page.events;
      ({ next, more } = page);
    }
  }

  /** A request whose answer holds the match. */
  #command<Result>(path: string, body: object | undefined, options: CommandOptions = {}): Promise<Result> {
    return this.#send({ ...options, method: "POST", path, body, worded: true });
  }

  #post<Result>(path: string, body: object | undefined, options: CommandOptions = {}): Promise<Result> {
    return this.#send({ ...options, method: "POST", path, body });
  }

  #send<Result>(call: Call): Promise<Result> {
    return this.#transport.send({ ...call, path: `/matches/${this.id}${call.path}`, token: this.token });
  }
}
