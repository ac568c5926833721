import type { Say } from "../../words/say.ts";
import type { Typing } from "../game.ts";
import { inRows } from "../kit/cells.ts";
import { aligned } from "../kit/plain-text.ts";
import { LONGEST_TEXT } from "../limits.ts";
import { isDeadEnd } from "./dead-end.ts";
import {
  findPairs,
  MAX_CELLS,
  type NineteenMove,
  type NineteenOptions,
  type NineteenPosition,
  type NineteenState,
} from "./rules.ts";

const COLUMNS = "abcdefghijklmnopqrst";
/** What is left for the rows, beside the letters above and the sentences below. */
const ROOM = LONGEST_TEXT - 512;

/** As in a spreadsheet: a1 is the top left cell. */
export function cellName(cell: number, width: number): string {
  return `${COLUMNS[cell % width]}${Math.floor(cell / width) + 1}`;
}

function cellOf(letter: string, row: string, width: number): number {
  const column = COLUMNS.slice(0, width).indexOf(letter);
  return column < 0 ? -1 : (Number(row) - 1) * width + column;
}

/** The longest boards don't fit in a `text`, and lose their middle. The rows are all of one length. */
function shortened(rows: string[], say: Say): string[] {
  const half = Math.floor(ROOM / ((rows[0]?.length ?? 0) + 1) / 2);
  const count = rows.length - 2 * half;
  return count > 0 ? rows.toSpliced(half, count, say("text.leftOut", { count })) : rows;
}

export function text({ state }: NineteenPosition, _seat: number | null, say: Say): string {
  const rows = inRows(state.cells, state.width).flatMap((row, index) =>
    row.some(Boolean) ? [[index + 1, ...row.map((number) => number || ".")]] : [],
  );
  const [head = "", ...body] = aligned([["", ...COLUMNS.slice(0, state.width)], ...rows]);
  const scores = state.scores.map(String).reduce((scores, score) => say("text.against", { scores, score }));
  return [
    ` ${head}`,
    // A bar parts each row's number from its cells.
    ...shortened(
      body.map((line) => line.replace(/^( *\d+) /, "$1 |")),
      say,
    ),
    say("text.score", { scores }),
    ...(state.overflowed ? [say("text.overflowed", { cells: MAX_CELLS })] : []),
  ].join("\n");
}

export const typing: Typing<NineteenOptions, NineteenState, NineteenMove> = {
  ask(position) {
    if (findPairs(position.state, position.options.sum, 1).length > 0)
      return "Your move. Type two cells, like a1 a2, or help.";
    return isDeadEnd(position)
      ? "No more pairs can come. Type append to finish the game, or help."
      : "No pair is left. Type append, or help.";
  },

  read(line, { options: { width } }) {
    if (line === "append" || line === "+") return { append: true };
    const [, a = "?", aRow = "", b = "?", bRow = ""] = /^([a-z])(\d+)[\s,-]*([a-z])(\d+)$/.exec(line) ?? [];
    const [one, other] = [cellOf(a, aRow, width), cellOf(b, bRow, width)];
    return one < 0 || other < 0 ? null : { pair: [one, other] };
  },

  write: (move, { width }) =>
    "pair" in move ? move.pair.map((cell) => cellName(cell, width)).join(" ") : "append",

  reword: (refusal, { width }) =>
    refusal.replace(/(?<=\b(cells?|cells \d+ and|numbered from|numbered from 0 to) )\d+/gi, (cell) =>
      cellName(Number(cell), width),
    ),

  // With rivals, running out of pairs is the usual ending.
  deadEnd: (position) =>
    position.players === 1 && isDeadEnd(position)
      ? "This is a dead end: no append will ever make a pair."
      : null,
};
