import { isDeadEnd } from "../../../../games/nineteen/dead-end.ts";
import {
  MAX_CELLS,
  type NineteenMove,
  type NineteenOptions,
  type NineteenPosition,
  type NineteenState,
} from "../../../../games/nineteen/rules.ts";
import { positionOf } from "../../../../match/index.ts";
import { type Board, grid, rowsOf } from "./board.ts";

const COLUMNS = "abcdefghijklmnopqrst";

/** As in a spreadsheet: a1 is the top left cell. */
function nameOf(cell: number, width: number): string {
  return `${COLUMNS[cell % width]}${Math.floor(cell / width) + 1}`;
}

function cellOf(letter: string, row: string, width: number): number {
  const column = COLUMNS.slice(0, width).indexOf(letter);
  return column < 0 ? -1 : (Number(row) - 1) * width + column;
}

export const nineteenBoard: Board<NineteenOptions, NineteenState, NineteenMove> = {
  draw({ width, cells, scores, overflowed }) {
    const rows = rowsOf(cells, width).flatMap((row, index) =>
      row.some(Boolean) ? [[index + 1, ...row.map((number) => number || ".")]] : [],
    );
    const [head = "", ...body] = grid([["", ...COLUMNS.slice(0, width)], ...rows]);
    // A bar parts each row's number from its cells.
    const barred = body.map((line) => line.replace(/^( *\d+) /, "$1 |"));
    const ending = `The last append wrote nothing: the board would have passed ${MAX_CELLS.toLocaleString("en")} cells.`;
    return [` ${head}`, ...barred, `Score: ${scores.join(" to ")}`, ...(overflowed ? [ending] : [])];
  },

  ask(match) {
    if (isDeadEnd(positionOf(match) as NineteenPosition)) {
      if (match.seats.length > 1) return ["No more pairs can come. Type append to finish the game, or help."];
      const ways = match.ply > 0 ? "undo to take a move back, or resign" : "resign to give up";
      return [`This is a dead end: no append will ever make a pair. Type ${ways}.`];
    }
    const stuck = match.moves?.every((move) => "append" in move);
    return [
      stuck ? "No pair is left. Type append, or help." : "Your move. Type two cells, like a1 a2, or help.",
    ];
  },

  whyNoHint: (match) =>
    match.seats.length === 1 && match.phase === "playing" && isDeadEnd(positionOf(match) as NineteenPosition)
      ? "In a dead end there is no move to advise."
      : null,

  readMove(text, { options: { width } }) {
    if (text === "append" || text === "+") return { append: true };
    const [, a = "?", aRow = "", b = "?", bRow = ""] = /^([a-z])(\d+)[\s,-]*([a-z])(\d+)$/.exec(text) ?? [];
    const [one, other] = [cellOf(a, aRow, width), cellOf(b, bRow, width)];
    return one < 0 || other < 0 ? null : { pair: [one, other] };
  },

  writeMove: (move, { width }) =>
    "pair" in move ? move.pair.map((cell) => nameOf(cell, width)).join(" ") : "append",

  reword: (detail, { width }) =>
    detail.replace(/(?<=\b(cells?|cells \d+ and|numbered from|numbered from 0 to) )\d+/gi, (cell) =>
      nameOf(Number(cell), width),
    ),
};
