import { kindOf } from "./cells.ts";
import { type Columns, guessByCells, guessUnderHeader, type Role } from "./columns.ts";
import { type Sheet, sheetOf } from "./sheet.ts";
import { filled, guessStart } from "./start.ts";

/** How to read a list. */
export interface Layout {
  /** Whether each line is one name, whatever commas it has. */
  wholeLines: boolean;
  /** The line of the first person. */
  firstLine: number;
  columns: Role[];
}

export type Chosen = { [Part in keyof Layout]?: Layout[Part] | undefined };

export interface Laid extends Sheet {
  layout: Layout;
  /** The parts of it that were guessed on too little. */
  doubts: (keyof Layout)[];
}

/** Guesses whatever wasn't chosen. */
export function layOut(text: string, chosen: Chosen): Laid {
  const sheet = sheetOf(text, chosen.wholeLines);
  const { rows } = sheet;
  const start = guessStart(rows);
  if (chosen.wholeLines === undefined && !chosen.columns && !start.hasHeader && hasStrayCommas(sheet)) {
    const whole = layOut(text, { ...chosen, wholeLines: true });
    return { ...whole, doubts: ["wholeLines", ...whole.doubts] };
  }
  const { firstLine } = chosen;
  const first = firstLine === undefined ? start.first : rows.filter(({ line }) => line < firstLine).length;
  const header = start.hasHeader && first >= start.first && rows[start.first - 1]?.cells;
  // The row above the people may name their teams.
  const withAbove =
    firstLine !== undefined && !header && first > start.first ? guessByCells(rows.slice(first - 1)) : null;
  const guess: Columns = header
    ? guessUnderHeader(header, rows.slice(first))
    : withAbove?.columns.includes("members")
      ? withAbove
      : guessByCells(rows.slice(first));
  const columns = chosen.columns ?? guess.columns;
  const isUnderHeads = !header && columns.includes("members");
  const doubts: Laid["doubts"] = [];
  if (firstLine === undefined && (!start.sure || (guess.mayBeHeaded && !isUnderHeads)))
    doubts.push("firstLine");
  if (!chosen.columns && !guess.sure) doubts.push("columns");
  const guessedLine = rows[first + Number(isUnderHeads)]?.line ?? (rows.at(-1)?.line ?? 0) + 1;
  return {
    ...sheet,
    layout: { wholeLines: !!chosen.wholeLines, firstLine: firstLine ?? guessedLine, columns },
    doubts,
  };
}

/** A comma on a few lines, with no team that comes twice, is more likely part of a name. */
function hasStrayCommas({ rows, mayBeWhole }: Sheet): boolean {
  const seconds = rows.flatMap((row) => filled(row).slice(1, 2)).filter((cell) => kindOf(cell) === "text");
  const areDistinct = new Set(seconds.map((cell) => cell.toLowerCase())).size === seconds.length;
  return mayBeWhole && seconds.length > 0 && 2 * seconds.length < rows.length && areDistinct;
}
