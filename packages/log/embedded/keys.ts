// The database's keys. A tab sorts before every character of a name, so the keys of one log or partition lie together.

export const LASTS = "n";
export const ROWS = "s";
/** Followed by a prefix whose earlier values are still to be erased from the files. */
export const MARKS = "x";
const ENTRIES = "e";

/** Sorts after every character of a name or a key. */
export const END = "\x7f";

export function logPrefix(name: string): string {
  return `${ENTRIES}${name}\t`;
}

export function entryKey(name: string, number: number): string {
  return logPrefix(name) + String(number).padStart(6, "0");
}

/** Holds a log's highest number, by which a read tells a gap from the end without an iterator. */
export function lastKey(name: string): string {
  return LASTS + name;
}

export function rowKey(partition: string, key: string): string {
  return `${ROWS}${partition}\t${key}`;
}

export function parseRowKey(text: string): { partition: string; key: string } {
  const [partition = "", key = ""] = text.slice(ROWS.length).split("\t");
  return { partition, key };
}
