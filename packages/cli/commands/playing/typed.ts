import type { MatchClient, MatchOf, MatchRecord } from "../../../client/index.ts";
import { boardOf } from "./boards/index.ts";
import { owedBy } from "./screen.ts";
import { parseObject } from "./terms.ts";

/** What a typed line asks for. */
export type Entry =
  | {
      send(seat: MatchClient): Promise<{ event: MatchRecord; events?: MatchRecord[]; match: MatchOf }>;
      confirm?: string;
    }
  | { note: string[] }
  | { mistake: string }
  | { leave: true };

export const LEAVE: Entry = { leave: true };

const HELP = [
  "hint       ask for the expert's move",
  "undo       take back your last move; accept or decline answers another's request",
  "tie        offer a tie; accept or decline answers another's offer",
  "say TEXT   send a message",
  "resign     give up, or cancel a match that hasn't opened",
  "quit       leave, and keep your seat",
];

/** A line that can be obeyed out of turn, or null if it is meant as a move, a setup or a call for a hint. */
export function readCommand(line: string, { last, phase, undoRequest, tieOffer }: MatchOf): Entry | null {
  const [, word = "", text = ""] = /^(\S+)\s*(.*)$/s.exec(line) ?? [];
  const command = word.toLowerCase();
  if (command === "say") return { send: (seat) => seat.message(text) };
  if (text) return null;
  if (command === "help" || command === "?") return { note: HELP };
  if (command === "quit" || command === "exit") return LEAVE;
  if (command === "undo") return { send: (seat) => seat.undo({ after: last }) };
  if (command === "resign") {
    const confirm = phase === "playing" ? "Resign this match?" : "Cancel this match?";
    return { send: (seat) => seat.resign({ only: phase === "playing" ? "resign" : "cancel" }), confirm };
  }
  if (command === "tie") return { send: (seat) => seat.tie(true, { after: last }) };
  if (command !== "accept" && command !== "decline") return null;
  if (undoRequest) return { send: (seat) => seat.answerUndo(command === "accept", { after: last }) };
  return tieOffer && { send: (seat) => seat.tie(command === "accept", { after: last }) };
}

/** A line as what the seat owes now. JSON, as the API takes it, works in every game. */
export function readPlay(line: string, match: MatchOf): Entry {
  const board = boardOf(match.type);
  const owed = owedBy(match);
  if (!owed) return { mistake: "It isn't your turn. Type help to see what you can do meanwhile." };
  if (line.toLowerCase() === "hint") {
    const why = boardOf(match.type).whyNoHint?.(match);
    return why ? { note: [why] } : { send: (seat) => seat.hint() };
  }
  if (owed === "setup") {
    const setup = parseObject(line) ?? board.placing?.read(line.toLowerCase(), match.options);
    return setup ? { send: (seat) => seat.prepare(setup) } : notUnderstood("setup");
  }
  const after = match.last;
  const { rest, next, finish } = match.moves === null ? readRuling(line) : { rest: line };
  const move = parseObject(rest) ?? board.readMove(rest.toLowerCase(), match);
  if (!move && (rest || !finish)) return notUnderstood("move");
  return {
    send: (seat) => seat.move(move, { after, next, finish }),
    ...(finish && { confirm: "End this match?" }),
  };
}

/** In an `x-` match the mover may end a line with `next 3`, `finish 1` or `finish draw`. */
function readRuling(line: string): { rest: string; next?: number; finish?: { winner: number | null } } {
  const [ruling, next, winner] = /\b(?:next\s+(\d+)|finish\s+(\d+|draw))$/i.exec(line) ?? [];
  if (!ruling) return { rest: line };
  const rest = line.slice(0, -ruling.length).trim();
  if (next) return { rest, next: Number(next) };
  return { rest, finish: { winner: winner?.toLowerCase() === "draw" ? null : Number(winner) } };
}

function notUnderstood(what: string): Entry {
  return { mistake: `That isn't a ${what}. Write it as shown above, or type help.` };
}
