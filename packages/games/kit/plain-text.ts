/** Lines of right-aligned cells, all as wide as the widest. */
export function aligned(rows: (string | number)[][]): string[] {
  const width = rows.flat().reduce<number>((widest, cell) => Math.max(widest, `${cell}`.length), 1);
  return rows.map((row) => row.map((cell) => `${cell}`.padStart(width)).join("  "));
}

/** Whole numbers with spaces or commas between them, or none if the text holds anything else. */
export function readNumbers(text: string): number[] {
  return /^\d+([\s,]+\d+)*$/.test(text) ? text.split(/[\s,]+/).map(Number) : [];
}
