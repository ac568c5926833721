import { indices } from "../kit/cells.ts";

/** The dark squares of a board, counted from 0 along the rows from Black's side, as White sees them. */
export interface Geometry {
  size: number;
  /** By square, as in chess, such as `c3`. */
  names: string[];
  /** By square, counted from 0 on Black's side. */
  rows: number[];
  columns: number[];
  /** By square, the squares along each diagonal, nearest first. The first two lead towards Black. */
  rays: number[][][];
}

const DIRECTIONS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
] as const;

export function geometry(size: number): Geometry {
  const rows = indices((size * size) / 2).map((square) => Math.floor((2 * square) / size));
  const columns = rows.map((row, square) => ((2 * square) % size) + 1 - (row % 2));
  const rays = rows.map((row, square) =>
    DIRECTIONS.map(([down, right]) =>
      indices(size - 1)
        .map((step) => [row + down * (step + 1), (columns[square] ?? 0) + right * (step + 1)] as const)
        .filter((place) => place.every((along) => along >= 0 && along < size))
        .map(([toRow, toColumn]) => (toRow * size + toColumn) >> 1),
    ),
  );
  const names = rows.map((row, square) => `${"abcdefghij"[columns[square] ?? 0]}${size - row}`);
  return { size, names, rows, columns, rays };
}
