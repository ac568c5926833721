import { randomInt } from "node:crypto";
import type { MatchClient, MatchOf, MatchRecord } from "../../../client/index.ts";
import { FREEFORM_TYPE } from "../../../games/freeform/rules.ts";
import {
  type Known,
  listMoves,
  movesMeant,
  owedBy,
  parseObject,
  readRuling,
  seenPosition,
} from "../../../match/index.ts";
import { takesBareNumbers } from "./asking.ts";

type Mistake = { mistake: string };

/** What a typed line asks for. */
export type Entry =
  | {
      send(seat: MatchClient): Promise<{ event: MatchRecord; events?: MatchRecord[]; match: MatchOf }>;
      confirm?: string;
    }
  | { note: string[] }
  | Mistake
  | { leave: true };

export const LEAVE: Entry = { leave: true };

const HELP = [
  "moves      list your legal moves",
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
export function readPlay(line: string, match: MatchOf, known: Known): Entry {
  const typing = known.game?.typing;
  const owed = owedBy(match, known);
  const lower = line.toLowerCase();
  if (!owed) return { mistake: "It isn't your turn. Type help to see what you can do meanwhile." };
  if (lower === "hint") {
    const dead = owed === "move" && typing?.deadEnd?.(seenPosition(match));
    return dead ? { note: ["In a dead end there is no move to advise."] } : { send: (seat) => seat.hint() };
  }
  if (lower === "moves") {
    const listed = listMoves(match, takesBareNumbers(match, known));
    return { note: listed.length > 0 ? listed : ["There is no list of moves here."] };
  }
  if (owed === "move")
    return FREEFORM_TYPE.test(match.type) ? readFreeform(line, match) : readMove(line, match, known);
  const setup = parseObject(line) ?? typing?.setup?.read(lower, match.options, (bound) => randomInt(bound));
  return setup ? { send: (seat) => seat.prepare(setup) } : notUnderstood("setup");
}

function readMove(line: string, match: MatchOf, known: Known): Entry {
  const meant = moveMeant(line, match, known);
  return "move" in meant ? { send: (seat) => seat.move(meant.move, { after: match.last }) } : meant;
}

export function moveMeant(line: string, match: MatchOf, known: Known): { move: object } | Mistake {
  const found = movesMeant(line, match, known, takesBareNumbers(match, known));
  if (found.length < 2) return found[0] ? { move: found[0] } : notUnderstood("move");
  const places = found.map((move) => match.moves?.indexOf(move) ?? 0);
  const meant = places.map((index) => `#${index + 1} for ${match.descriptions?.[index]}`);
  return { mistake: `That could be more than one move. Type ${meant.join(", or ")}.` };
}

function readFreeform(line: string, { last: after }: MatchOf): Entry {
  const { rest, next, finish } = readRuling(line);
  const move = parseObject(rest);
  if (!move && (rest || !finish)) return notUnderstood("move");
  return {
    send: (seat) => seat.move(move, { after, next, finish }),
    ...(finish && { confirm: "End this match?" }),
  };
}

function notUnderstood(what: string): Mistake {
  return { mistake: `That isn't a ${what}. Write it as shown above, or type help.` };
}
