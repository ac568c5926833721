import { parseObject } from "./codec.ts";
import type { KeyRange, Row } from "./store.ts";

export function isInRange(key: string, { after, before }: KeyRange): boolean {
  return (after === undefined || key > after) && (before === undefined || key < before);
}

/** `SideTable.list` for a store that has a partition's keys in no order. It loads only the rows it returns. */
export function selectRows(
  partition: string,
  keys: string[],
  range: KeyRange,
  load: (key: string) => string | undefined,
): Row[] {
  const sorted = keys.filter((key) => isInRange(key, range)).sort();
  if (range.descending) sorted.reverse();
  return loadRows(partition, sorted, range, load);
}

/** The readable rows among keys that are already in the range and its order. */
export function loadRows(
  partition: string,
  keys: Iterable<string>,
  range: KeyRange,
  load: (key: string) => string | undefined,
): Row[] {
  const rows: Row[] = [];
  for (const key of keys) {
    if (rows.length >= (range.limit ?? Infinity)) break;
    const value = parseObject(load(key));
    if (value) rows.push({ partition, key, value });
  }
  return rows;
}
