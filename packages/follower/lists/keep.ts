import { isDeepStrictEqual } from "node:util";
import type { Core } from "../../core/index.ts";
import type { Row, SideTable } from "../../log/store.ts";
import { hashText } from "../../machine/index.ts";
import { isAbsent, type Snapshot } from "../../referee/index.ts";
import { comeBack } from "../due.ts";
import { isDeadlineRow, spentDeadline } from "./deadlines.ts";
import { listedNow } from "./projection.ts";
import { INDEX_PREFIX, rowsOf } from "./projections.ts";
import { SCORES_PREFIX } from "./scores.ts";

/** A match that keeps moving is left to a later look. */
const MOST_ROUNDS = 3;
const SOON_MS = 1_000;

export type Place = Pick<Row, "partition" | "key">;

export interface Kept {
  /** Null if the match is missing or removed. */
  snapshot: Snapshot | null;
  rows: Row[];
  /** Whether the match has just entered a list. */
  entered: boolean;
}

export function samePlace(a: Place, b: Place): boolean {
  return a.partition === b.partition && a.key === b.key;
}

/**
 * Makes a match's rows in the lists what its log says, beside any number of others doing the same.
 * `strays` are rows seen earlier that its index may not name.
 */
export async function keepLists(
  core: Core,
  id: string,
  load: () => Promise<Snapshot | null>,
  strays: Place[] = [],
): Promise<Kept> {
  const { side } = core.store;
  // The index is read before the match, so that no row it names comes from a newer view than this one.
  let indexed = await readIndex(side, id);
  let snapshot = await load();
  let entered = false;
  for (let round = 1, others = strays; ; round++) {
    const rows = snapshot ? await rowsOf(listedNow(core, snapshot)) : [];
    const spent = snapshot ? await spentDeadline(side, snapshot) : [];
    // Only its game can say what a match scored, so without it that row stays.
    const isKnown = ({ partition }: Place): boolean =>
      !(snapshot && isAbsent(snapshot.game) && partition.startsWith(SCORES_PREFIX));
    const { changed, added } = await writeDifference(side, id, rows, indexed.filter(isKnown), [
      ...others.filter(isKnown),
      ...spent,
    ]);
    entered ||= added;
    // A look with a newer view may have come and gone meanwhile, and left these rows for nobody to put right.
    if (!changed || (await load())?.match.last === snapshot?.match.last) return { snapshot, rows, entered };
    if (round === MOST_ROUNDS) return comeBack(core, id, SOON_MS).then(() => ({ snapshot, rows, entered }));
    indexed = await readIndex(side, id);
    [snapshot, others] = [await load(), rows];
  }
}

/** Drops every row that a match's index names. */
export async function eraseLists(side: SideTable, id: string): Promise<void> {
  await writeDifference(side, id, [], await readIndex(side, id), []);
}

/** A row is indexed before it is written and until it is deleted, and new rows come before old ones go. */
async function writeDifference(
  side: SideTable,
  id: string,
  rows: Row[],
  indexed: Place[],
  others: Place[],
): Promise<{ changed: boolean; added: boolean }> {
  let [changed, added] = [false, false];
  for (const { value, ...place } of rows) {
    if (!isDeadlineRow(place) && !indexed.some((other) => samePlace(other, place))) {
      await side.put(INDEX_PREFIX + id, indexKey(place), place);
      changed = true;
    }
    const stored = await side.get(place.partition, place.key);
    added ||= !stored;
    if (!isDeepStrictEqual(stored, value)) {
      await side.put(place.partition, place.key, value);
      changed = true;
    }
  }
  const dealtWith: Place[] = [...rows];
  for (const place of [...indexed, ...others]) {
    if (dealtWith.some((other) => samePlace(other, place))) continue;
    dealtWith.push(place);
    await side.delete(place.partition, place.key);
    if (!isDeadlineRow(place)) await side.delete(INDEX_PREFIX + id, indexKey(place));
    changed = true;
  }
  return { changed, added };
}

/** An entry a row, since the side table can't update one list of them without losing a racing write. */
export async function readIndex(side: SideTable, id: string): Promise<Place[]> {
  return (await side.list(INDEX_PREFIX + id)).flatMap((entry) => placeNamedBy(entry) ?? []);
}

/** The row that an entry of an index names, or null if the entry is damaged. */
export function placeNamedBy({ key, value }: Row): Place | null {
  const place = { partition: String(value.partition), key: String(value.key) };
  return key === indexKey(place) ? place : null;
}

function indexKey({ partition, key }: Place): string {
  return hashText(`${partition} ${key}`).slice(0, 32);
}
