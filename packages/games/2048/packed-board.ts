// A board of size 3 or 4 as two 32-bit halves, `top` and `bottom`: two 16-bit rows in each, four bits a cell.
import type { Search } from "../helpers/search.ts";
import { judgeLine, type Ranks, slideLine } from "./lines.ts";

/** By packed row: the row after a slide each way, and its worth. */
export interface RowTables {
  left: Uint16Array;
  right: Uint16Array;
  worth: Int32Array;
}

const ROWS_A_SLICE = 2048;
const tablesBySize = new Map<number, RowTables>();

function packRow(line: Ranks): number {
  let row = 0;
  for (let index = 0; index < line.length; index++) row |= (line[index] ?? 0) << (4 * index);
  return row;
}

function unpackRow(row: number, line: Ranks): Ranks {
  for (let index = 0; index < line.length; index++) line[index] = (row >> (4 * index)) & 15;
  return line;
}

export function pack(board: Ranks, size: number): [top: number, bottom: number] {
  const row = (index: number): number => packRow(board.subarray(index * size, (index + 1) * size));
  return [row(0) | (row(1) << 16), row(2) | (row(3) << 16)];
}

/** Built on first use, and shared only once whole. */
export function* rowTables(size: number): Search<RowTables> {
  const built = tablesBySize.get(size);
  if (built) return built;
  const rows = 16 ** size;
  const tables = { left: new Uint16Array(rows), right: new Uint16Array(rows), worth: new Int32Array(rows) };
  const line = new Uint8Array(size);
  for (let from = 0; from < rows; from += ROWS_A_SLICE) {
    fillRows(tables, from, line);
    yield;
  }
  tablesBySize.set(size, tables);
  return tables;
}

function fillRows({ left, right, worth }: RowTables, from: number, line: Ranks): void {
  for (let row = from; row < from + ROWS_A_SLICE; row++) {
    worth[row] = judgeLine(unpackRow(row, line));
    slideLine(line);
    left[row] = packRow(line);
    slideLine(unpackRow(row, line).reverse());
    right[row] = packRow(line.reverse());
  }
}

/** Transposes each of the two 2×2 blocks of a half. */
function transposeBlocks(half: number): number {
  return (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0);
}

export function transposedTop(top: number, bottom: number): number {
  return transposeBlocks((top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8));
}

export function transposedBottom(top: number, bottom: number): number {
  return transposeBlocks((bottom & 0xff00ff00) | ((top >>> 8) & 0x00ff00ff));
}

export function slideHalf(table: Uint16Array, half: number): number {
  return (table[half & 0xffff] as number) | ((table[half >>> 16] as number) << 16);
}

export function judgeHalf(worth: Int32Array, half: number): number {
  return (worth[half & 0xffff] as number) + (worth[half >>> 16] as number);
}

/** The lowest bit of each cell's four is set if the cell is empty. The other bits mean nothing. */
export function markEmpty(half: number): number {
  const folded = half | (half >>> 2);
  return ~(folded | (folded >>> 1));
}
