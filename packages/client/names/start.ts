// A guess at where the people start.

import { kindOf, looksLikeTitle } from "./cells.ts";
import { headingOf, NAMING } from "./headings.ts";
import type { Row } from "./sheet.ts";

/** A header is looked for among this many rows. */
const TOP = 10;

export interface Start {
  /** The index of the first row that is neither a title nor the header. */
  first: number;
  hasHeader: boolean;
  sure: boolean;
}

export function guessStart(rows: Row[]): Start {
  const candidates = rows.slice(0, TOP).flatMap((_, index) => asHeader(rows, index) ?? []);
  // A title may speak of names too, but is narrower than the header or stands above it.
  const [header] = candidates.sort(
    (a, b) => b.width - a.width || Number(b.sure) - Number(a.sure) || b.first - a.first,
  );
  if (header) return header;
  const isTable = 2 * rows.filter((row) => filled(row).length > 1).length > rows.length;
  const isTitle = (row: Row): boolean => filled(row).length === 1 && looksLikeTitle(filled(row).join());
  const first = rows.findIndex((row) => !isTitle(row));
  if (first > 0 && (isTable || !rows.slice(first).some(isTitle))) {
    const sure = rows.slice(0, first).every((row) => isTable || /:$|^#/.test(filled(row).join()));
    return { first, hasHeader: false, sure };
  }
  const [top, ...others] = rows.map((row) => filled(row).length);
  const standsOut = top === 1 && others.length > 2 && others.every((width) => width > 1);
  return { first: Number(standsOut), hasHeader: false, sure: !standsOut };
}

function asHeader(rows: Row[], index: number): (Start & { width: number }) | null {
  const [row = { line: 0, cells: [] }, ...below] = rows.slice(index);
  const [above, width] = [rows.slice(0, index), filled(row).length];
  const others = below.filter(({ cells }) => `${cells}` !== `${row.cells}`);
  // A team may be called Players.
  const isAValue = row.cells.some(
    (cell, column) => cell && others.some(({ cells }) => cells[column] === cell),
  );
  if (isAValue || (index > 0 && below.length === 0) || row.cells.some((cell) => cell.includes("@")))
    return null;
  const headings = filled(row).map(headingOf);
  const namesPeople = headings.some(
    (one) => NAMING.includes(one) || (one === "nick" && headings.filter(Boolean).length > 1),
  );
  const overFigures = row.cells.filter((cell, column) => {
    const kinds = others.map(({ cells }) => kindOf(cells[column])).filter((kind) => kind !== "empty");
    return kindOf(cell) === "text" && 2 * kinds.length > others.length && !kinds.includes("text");
  });
  const namesTeams = filled(row).filter((cell) => headingOf(cell) === "team").length === 1;
  const isKnown =
    namesPeople || (width > 1 && (namesTeams || overFigures.some((cell) => headingOf(cell) === "other")));
  if (!isKnown && (width === 1 || overFigures.length === 0)) return null;
  const isWidest = above.every((one) => filled(one).length < width);
  if (!isWidest && width > 1 && !headings.every(Boolean)) return null;
  const isUnderTitles = isWidest || index === 1 || above.every((one) => looksLikeTitle(filled(one).join()));
  return { first: index + 1, hasHeader: true, sure: isKnown && isUnderTitles, width };
}

export function filled({ cells }: Row): string[] {
  return cells.filter(Boolean);
}
