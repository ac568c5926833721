import type { NineteenState } from "../rules.ts";

type Sheet = Pick<NineteenState, "width" | "cells">;

export interface ShownRow {
  row: number;
  /** How many empty rows are folded away just above it. */
  folded: number;
}

const PAGE_ROWS = 10;

/** The rows with a live number, the `kept` ones, and always the last, where an append goes on. */
export function foldRows({ width, cells }: Sheet, kept: ReadonlySet<number>): ShownRow[] {
  const shown: ShownRow[] = [];
  let folded = 0;
  for (let row = 0, start = 0; start < cells.length; row++, start += width) {
    const end = start + width;
    if (end >= cells.length || kept.has(row) || cells.slice(start, end).some(Boolean)) {
      shown.push({ row, folded });
      folded = 0;
    } else folded++;
  }
  return shown;
}

/** The first live cell from `cell` on, in steps of `stride`. */
function seek(cells: readonly number[], cell: number, stride: number): number | undefined {
  let at = cell;
  while (cells[at] === 0) at += stride;
  return cells[at] ? at : undefined;
}

/** The live cell at or after `cell`, or else the one before it. On a clear board, the last cell. */
export function nearestLive(cells: readonly number[], cell: number): number {
  const from = Math.max(0, Math.min(cell, cells.length - 1));
  return seek(cells, from, 1) ?? seek(cells, from, -1) ?? cells.length - 1;
}

/** Where a key leads. Arrows skip crossed cells, so they visit exactly the cells that could make a pair. */
export function stepFrom({ width, cells }: Sheet, cell: number, key: string): number | undefined {
  const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[key];
  if (stride) return seek(cells, cell + stride, stride) ?? cell;
  const jump = { Home: -Infinity, End: Infinity, PageUp: -PAGE_ROWS * width, PageDown: PAGE_ROWS * width }[
    key
  ];
  if (!jump) return undefined;
  return (jump < 0 ? seek(cells, cell + jump, -1) : undefined) ?? nearestLive(cells, cell + jump);
}
