/** Columns and heaps go by letters, so that they aren't mistaken for counts. */
export function letter(index: number): string {
  return String.fromCharCode(65 + index);
}

/** 0, 1, 2… below `length`. */
export function indices(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

export function inRows<Cell>(cells: readonly Cell[], width: number): Cell[][] {
  return indices(Math.ceil(cells.length / width)).map((row) => cells.slice(row * width, (row + 1) * width));
}
