import type { MatchOf } from "../client/index.ts";
import { type ChessMove, type ChessOptions, chessRules } from "../games/chess/rules.ts";
import { deadlineOf } from "../match/index.ts";
import { Child, quoted } from "./child.ts";
import { type Player, PlayerFault } from "./player.ts";
import { Running } from "./running.ts";

/** To load a network or clear a table, which isn't thinking. */
const READYING_MS = 30_000;
/** An engine takes all the time that it is given, and answers a moment later. */
const MARGIN_MS = 1_000;
const SHORTEST_MS = 50;

/** By name, as UCI has them. */
export type UciOptions = Record<string, string>;

/** A chess engine. */
export function uciPlayer(words: string[], moveMs: number, options: UciOptions): Player {
  const running = new Running(() => new Child(words, { chatters: true }));
  let greeted: Child | undefined;
  let lastMatch: string | undefined;

  async function engineFor(match?: string): Promise<Child> {
    const { child } = running;
    if (child === greeted && match === lastMatch) return child;
    const settings = child === greeted ? [] : await greet(child, options);
    await child.ask(
      [...settings, "ucinewgame", "isready"].join("\n"),
      READYING_MS,
      (line) => line === "readyok",
    );
    [greeted, lastMatch] = [child, match];
    return child;
  }

  return {
    whyUnplayable: ({ type }) => (type === chessRules.type ? null : `A UCI engine plays chess, not ${type}.`),
    start: async () => void (await engineFor()),
    sit:
      ({ movesUpTo }) =>
      async (match) => {
        const moves = (await movesUpTo(match.ply)) as ChessMove[];
        const engine = await engineFor(match.id);
        const ms = Math.min(moveMs, timeToSpend(match));
        const question = `${positionLine(match.options as ChessOptions, moves)}\ngo movetime ${ms}`;
        return {
          move: fromUci(await engine.ask(question, ms + MARGIN_MS, (line) => /^bestmove\b/.test(line))),
        };
      },
    stop: () => running.stop(),
  };
}

export function toUci({ from, to, promotion }: ChessMove): string {
  return from + to + (promotion ?? "");
}

export function fromUci(line: string): ChessMove {
  const [, from, to, promotion] =
    /^bestmove\s+([a-h][1-8])([a-h][1-8])([qrbn])?(?!\S)/.exec(line.toLowerCase()) ?? [];
  if (!from || !to) throw new PlayerFault("illegal", `answered ${quoted(line)}, which names no move.`);
  return { from, to, ...(promotion && { promotion: promotion as NonNullable<ChessMove["promotion"]> }) };
}

/** With every move, so that the engine sees repetitions. */
function positionLine(options: ChessOptions, moves: ChessMove[]): string {
  const opening = { options, players: 2, first: 1, setups: [] };
  const from = options.fen ? `fen ${chessRules.open(opening, () => 0).fen}` : "startpos";
  return `position ${from}${moves.length > 0 ? ` moves ${moves.map(toUci).join(" ")}` : ""}`;
}

/** Half of what the match's own clock has left. */
function timeToSpend(match: MatchOf): number {
  const deadline = deadlineOf(match, match.you?.player ?? 0);
  if (!deadline) return Number.POSITIVE_INFINITY;
  return Math.max(SHORTEST_MS, Math.floor((Date.parse(deadline) - Date.now()) / 2));
}

/** The lines that set the options. An engine passes over a wrong one in silence, so each is checked here. */
async function greet(engine: Child, asked: UciOptions): Promise<string[]> {
  // A rating counts only with this switch. One that is given too comes later, and so decides.
  const isRated = Object.keys(asked).some((name) => name.toLowerCase() === "uci_elo");
  const options = { ...(isRated && { UCI_LimitStrength: "true" }), ...asked };
  const declared = new Map(Object.keys(options).map((name) => [name.toLowerCase(), { name: "", type: "" }]));
  await engine.ask("uci", READYING_MS, (line) => {
    const [, name = "", type = ""] = /^option name (.+?) type (.*)/.exec(line) ?? [];
    if (declared.has(name.toLowerCase())) declared.set(name.toLowerCase(), { name, type });
    return line === "uciok";
  });
  return Object.entries(options).map(([given, value]) => {
    const { name, type } = declared.get(given.toLowerCase()) ?? {};
    if (!name || !type) throw new PlayerFault("crashed", `has no option ${quoted(given)}.`);
    const wanted = unlessSuited(type, value);
    if (wanted) throw new PlayerFault("crashed", `takes ${wanted} for ${name}, not ${quoted(value)}.`);
    return `setoption name ${name} value ${type.startsWith("check") ? value.toLowerCase() : value}`;
  });
}

/** What an option of this type takes, unless that is this value. */
function unlessSuited(type: string, value: string): string | null {
  if (type.startsWith("spin")) {
    const [, min = -Infinity, max = Infinity] = /min (-?\d+) max (-?\d+)/.exec(type) ?? [];
    const suits = /^-?\d+$/.test(value) && Number(value) >= Number(min) && Number(value) <= Number(max);
    return suits ? null : `a whole number from ${min} to ${max}`;
  }
  const choices = type.startsWith("check") ? ["true", "false"] : type.split(" var ").slice(1);
  const suits =
    choices.length === 0 || choices.some((choice) => choice.toLowerCase() === value.toLowerCase());
  return suits ? null : choices.join(" or ");
}
