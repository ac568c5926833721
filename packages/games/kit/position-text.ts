/** A position as it was typed or pasted. */
export interface Given {
  /** Its numbers, line by line. None if the text was blank. */
  rows: number[][];
  /** The fields of a pasted JSON object, such as a match's `state`. */
  fields: Record<string, unknown>;
}

const BLANK_CELL = /^[._·xх×*-]$/i;

function readObject(text: string): Record<string, unknown> | null {
  try {
    const value = JSON.parse(text);
    return value.state ?? value.options ?? value;
  } catch {
    return null;
  }
}

function readCell(word: string): number {
  if (BLANK_CELL.test(word)) return 0;
  return /^\d+$/.test(word) ? Number(word) : Number.NaN;
}

/**
 * Reads lines of numbers in any usual notation, or a JSON object that has them under `key`. With `digits`,
 * every character is a cell, so no spaces are needed. Null means that the text is something else.
 */
export function readPosition(text: string, key: string, digits = false): Given | null {
  if (text.trim().startsWith("{")) {
    const fields = readObject(text);
    const inner = Array.isArray(fields?.[key]) ? readPosition(JSON.stringify(fields[key]), key) : null;
    return fields && inner && { rows: inner.rows, fields };
  }
  const rows = text
    .split(/[\n/;\]]/)
    .map((line) => Array.from(line.match(digits ? /[^\s,|[]/g : /[^\s,|[]+/g) ?? [], readCell))
    .filter((row) => row.length > 0);
  return rows.flat().some(Number.isNaN) ? null : { rows, fields: {} };
}

export function writePosition(rows: readonly (readonly number[])[]): string {
  return rows.map((row) => row.join(" ")).join("\n");
}

/** A pasted field, if it is a whole number. */
export function wholeField({ fields }: Given, key: string): number | undefined {
  const value = fields[key];
  return typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : undefined;
}
