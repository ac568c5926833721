import type { JsonObject } from "../log/record.ts";
import type { KeyRange, Row, SideTable } from "../log/store.ts";
import type { Runtime } from "../machine/index.ts";

/** When to look at which match. Release 0.1 kept every such row in this one partition, which is still read. */
const DUE = "due";
/** A partition takes 1,000 writes a second. A match's rows stay in one. */
const SHARDS = 8;
const PARTITIONS = [DUE, ...Array.from({ length: SHARDS }, (_, shard) => `${DUE}#${shard}`)];

const RETRY = "retry";

/** Epoch milliseconds as a key that sorts by time. */
export function timeKey(time: number): string {
  return String(Math.max(0, Math.ceil(time))).padStart(15, "0");
}

/** `reason` keeps apart the rows of one match that fall on the same moment. */
export function dueRow(time: number, match: string, reason: string): Row {
  const shard = (Number.parseInt(match.slice(0, 2), 16) || 0) % SHARDS;
  return { partition: `${DUE}#${shard}`, key: `${timeKey(time)}#${match}#${reason}`, value: { match } };
}

/** Has the sweep look at a match again. The row comes from no log, and goes once it has been acted on. */
export function retryAt(side: SideTable, time: number, match: string, more: JsonObject = {}): Promise<void> {
  const { partition, key, value } = dueRow(time, match, RETRY);
  return side.put(partition, key, { ...value, ...more });
}

/** As `retryAt`, on a whole second so that many looks leave one row. With any `ms`, that is later than a row being swept. */
export function comeBack({ store, now }: Runtime, id: string, ms: number): Promise<void> {
  return retryAt(store.side, Math.ceil((now() + ms) / 1000) * 1000, id);
}

export function isDueRow({ partition }: Pick<Row, "partition">): boolean {
  return PARTITIONS.includes(partition);
}

export function isRetryRow(row: Row): boolean {
  return isDueRow(row) && row.key.endsWith(`#${RETRY}`);
}

/** The rows whose time has come, earliest first, from the one after the key `after`. */
export async function listDue(side: SideTable, now: number, limit: number, after?: string): Promise<Row[]> {
  const range = { before: timeKey(Math.floor(now) + 1), limit, ...(after && { after }) };
  return (await allDue(side, range)).slice(0, limit);
}

export async function allDue(side: SideTable, range?: KeyRange): Promise<Row[]> {
  const shards = await Promise.all(PARTITIONS.map((partition) => side.list(partition, range)));
  return shards.flat().sort((a, b) => (a.key < b.key ? -1 : 1));
}
