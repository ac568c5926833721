import type { Row, SideTable } from "../../log/store.ts";
import type { Projection } from "./projection.ts";

/** When to look at which match, earliest first. */
export const DUE = "due";

const RETRY = "retry";

/** Epoch milliseconds as a key that sorts by time. */
export function timeKey(time: number): string {
  return String(Math.max(0, Math.ceil(time))).padStart(15, "0");
}

/** `reason` keeps apart the rows of one match that fall on the same moment. */
export function dueRow(time: number, match: string, reason: string): Row {
  return { partition: DUE, key: `${timeKey(time)}#${match}#${reason}`, value: { match } };
}

export const deadlines: Projection = {
  rowsOf({ snapshot }) {
    const { id, deadline, last } = snapshot.match;
    // With `last` in its key, a deadline that an old view drops is never one that a newer view needs.
    return deadline === null ? [] : [dueRow(Date.parse(deadline), id, String(last))];
  },
  owns: (row) => row.partition === DUE && !isRetryRow(row),
  mayList: ({ clock }) => clock !== null,
};

/** Has the sweep look at a match again. The row comes from no log, and goes once it has been acted on. */
export function retryAt(side: SideTable, time: number, match: string): Promise<void> {
  const { partition, key, value } = dueRow(time, match, RETRY);
  return side.put(partition, key, value);
}

export function isRetryRow({ partition, key }: Row): boolean {
  return partition === DUE && key.endsWith(`#${RETRY}`);
}

/** The rows whose time has come, from the one after the key `after`. */
export function listDue(side: SideTable, now: number, limit: number, after?: string): Promise<Row[]> {
  return side.list(DUE, { before: timeKey(Math.floor(now) + 1), limit, ...(after && { after }) });
}
