import type { SideTable } from "../../log/store.ts";
import type { Snapshot } from "../../referee/index.ts";
import { dueRow, isDueRow, isRetryRow } from "../due.ts";
import type { Place } from "./keep.ts";
import type { Projection } from "./projection.ts";

/*
 * A match with a deadline has a due row no later than it. A move leaves that row alone unless it sets an
 * earlier deadline, and the sweep replaces it when it comes. Since the sweep drops every such row in the end, none is indexed.
 */

const DEADLINE = "deadline";
/** A server whose clock is ahead may already be replacing a row this near, from an older view of the match. */
const SKEW_MS = 5_000;

export const deadlines: Projection = {
  rowsOf({ snapshot: { match, vault }, now }) {
    if (match.deadline === null) return [];
    const time = vault.alarm && vault.alarm > now + SKEW_MS ? vault.alarm : Date.parse(match.deadline);
    return [dueRow(time, match.id, DEADLINE)];
  },
  owns: (row) => isDueRow(row) && !isRetryRow(row),
  mayList: ({ clock, challenged }) => clock !== null || challenged !== undefined,
};

export function isDeadlineRow(place: Place): boolean {
  return isDueRow(place) && place.key.endsWith(`#${DEADLINE}`);
}

/** The row that a finished match still has, which would cost a look for nothing. */
export async function spentDeadline(side: SideTable, { match, vault }: Snapshot): Promise<Place[]> {
  if (!match.result || !vault.alarm) return [];
  const row = dueRow(vault.alarm, match.id, DEADLINE);
  return (await side.get(row.partition, row.key)) ? [row] : [];
}
