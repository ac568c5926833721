import { indices, inRows, letter } from "./cells.ts";

/** Lines of right-aligned cells, all as wide as the widest. */
export function aligned(rows: (string | number)[][]): string[] {
  const width = rows.flat().reduce<number>((widest, cell) => Math.max(widest, `${cell}`.length), 1);
  return rows.map((row) => row.map((cell) => `${cell}`.padStart(width)).join("  "));
}

/** Whole numbers with spaces or commas between them, or none if the text holds anything else. */
export function readNumbers(text: string): number[] {
  return /^\d+([\s,]+\d+)*$/.test(text) ? text.split(/[\s,]+/).map(Number) : [];
}

/** A square board with its files and ranks. `cells` run from a8 to h1, and `flipped` shows them from the other side. */
export function chequeredText(cells: string[], flipped: boolean): string[] {
  const size = Math.sqrt(cells.length);
  const turned = <Item>(items: Item[]): Item[] => (flipped ? items.toReversed() : items);
  const width = Math.max(...cells.map(({ length }) => length));
  const line = (label: number | string, marks: string[]): string =>
    `${`${label}`.padStart(2)}  ${turned(marks)
      .map((mark) => mark.padStart(width))
      .join(" ")}`;
  const files = indices(size).map((file) => letter(file).toLowerCase());
  return [...turned(inRows(cells, size).map((row, index) => line(size - index, row))), line("", files)];
}
