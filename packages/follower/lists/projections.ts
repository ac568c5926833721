import type { Row } from "../../log/store.ts";
import type { Snapshot } from "../../referee/index.ts";
import { deadlines } from "./deadlines.ts";
import { lobby } from "./lobby.ts";
import { profileLists } from "./profiles.ts";
import type { Listed, Projection } from "./projection.ts";
import { scores } from "./scores.ts";

const PROJECTIONS: Projection[] = [deadlines, lobby, scores, profileLists];

/** Raise it when a match would be given other rows: a server then looks at every match as it starts. */
export const LISTS_VERSION = 4;

/** Followed by a match's id: an entry for each row that the match has in the lists. */
export const INDEX_PREFIX = "index#";

export async function rowsOf(listed: Listed): Promise<Row[]> {
  return (await Promise.all(PROJECTIONS.map((list) => list.rowsOf(listed)))).flat();
}

export function hasNeverBeenListed(snapshot: Snapshot): boolean {
  return !PROJECTIONS.some((list) => list.mayList(snapshot.match, snapshot));
}

/** Whether a row of the side table derives from the log, so that a rebuild makes it again. */
export function isListRow(row: Row): boolean {
  return row.partition.startsWith(INDEX_PREFIX) || PROJECTIONS.some((list) => list.owns(row));
}
