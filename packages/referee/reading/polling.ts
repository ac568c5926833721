import type { Entry } from "../../log/record.ts";
import type { Log } from "../../log/store.ts";
import type { Patience } from "../../machine/index.ts";
import type { MatchRecord } from "../../match/index.ts";
import { aheadOfLog, noSuchMatch, Refusal } from "../../match/index.ts";
import { trySettle } from "../commands/settle.ts";
import { dueAt } from "../decide/owed.ts";
import type { Referee } from "../referee.ts";
import { publicRecord, recentAfter, type Snapshot } from "../storage/snapshot.ts";

export const PAGE_BYTES = 1_000_000;

/** Few enough that even the largest records cost little to read and then leave out. */
const FIRST_READ = 128;

export interface Page {
  records: MatchRecord[];
  more: boolean;
  /** When the referee next owes a record, if the page reaches the end of the log. */
  due: number | null;
}

export interface Waiter {
  /** Null for a watcher, who has no turn. */
  player: number | null;
  /** The newest record that it has seen. */
  after: number;
}

/** The match as it stands, with what was owed written. */
export async function readMatch(referee: Referee, id: string): Promise<Snapshot> {
  return trySettle(referee, await referee.matches.require(id), 1);
}

/** The records after `after`: one read, and no fold unless the newest entry says that something is owed. */
export async function readPage(referee: Referee, id: string, after: number, limit: number): Promise<Page> {
  const page = await storedPage(referee, id, after, limit);
  if (page.due === null || page.due > referee.now()) return page;
  try {
    return await pageUpTo(referee, await readMatch(referee, id), after, limit);
  } catch (error) {
    // A log can be read even where it can't be refereed.
    const unrefereed =
      error instanceof Refusal && ["game-unavailable", "format-unsupported"].includes(error.code);
    if (unrefereed) return { ...page, due: null };
    throw error;
  }
}

/** The records after `after` that a snapshot covers, from memory where it has them. */
export async function pageUpTo(
  referee: Referee,
  snapshot: Snapshot,
  after: number,
  limit: number,
): Promise<Page> {
  const { id, last } = snapshot.match;
  const wanted = Math.min(limit, last - after);
  const records = recentAfter(snapshot, after) ?? (await storedPage(referee, id, after, wanted)).records;
  const more = last - after > Math.min(limit, records.length);
  return { records: records.slice(0, limit), more, due: more ? null : dueAt(snapshot) };
}

/** Holds an empty page until there is a record to put in it. */
export async function awaitPage(
  referee: Referee,
  id: string,
  after: number,
  limit: number,
  empty: Page,
  patience: Patience,
): Promise<Page> {
  const until = referee.now() + patience.ms;
  let page = empty;
  while (
    page.records.length === 0 &&
    (await awaitNews(referee, id, after, page.due, until, patience.signal))
  ) {
    // A memory newer than what this request has just read from the store needs no confirming.
    const known = referee.matches.remembered(id, after);
    page = known
      ? await pageUpTo(referee, await trySettle(referee, known), after, limit)
      : await readPage(referee, id, after, limit);
  }
  return page;
}

/** Holds until the seat is awaited. */
export async function awaitTurn(
  referee: Referee,
  from: Snapshot,
  waiter: Waiter,
  patience: Patience,
): Promise<Snapshot> {
  const until = referee.now() + patience.ms;
  let snapshot = from;
  while (!isAwaited(snapshot, waiter)) {
    const { id, last } = snapshot.match;
    if (!(await awaitNews(referee, id, last, dueAt(snapshot), until, patience.signal))) break;
    snapshot = await trySettle(
      referee,
      referee.matches.remembered(id, last) ?? (await referee.matches.require(id)),
    );
  }
  return snapshot;
}

/** Whether the match has ended, it is the seat's turn, or a request that it hasn't seen awaits its answer. */
export function isAwaited({ match, vault }: Snapshot, { player, after }: Waiter): boolean {
  if (match.phase === "finished") return true;
  if (player === null) return false;
  const asks = (request: { awaiting: number[] } | null, number = 0): boolean =>
    number > after && !!request?.awaiting.includes(player);
  const { turn, undoRequest, tieOffer } = match;
  return (
    turn.includes(player) || asks(undoRequest, undoRequest?.number) || asks(tieOffer, vault.tieOfferedAt)
  );
}

/** True when there may be a record after `last`, or one has fallen due; false when it is time to answer. */
async function awaitNews(
  referee: Referee,
  id: string,
  last: number,
  due: number | null,
  until: number,
  signal: Patience["signal"],
): Promise<boolean> {
  const now = referee.now();
  if (now >= until) return false;
  if (referee.matches.remembered(id, last)) return true;
  // Still owed after a try: only computers are seated, or the write failed. Either way, the next request tries.
  if (due !== null && due <= now) return false;
  const fallsDue = due !== null && due < until;
  // Timers may fire a moment early.
  const news = await referee.matches.wait(id, last, { ms: fallsDue ? due - now + 2 : until - now, signal });
  return news || (fallsDue && !signal?.()?.aborted && !referee.matches.released);
}

async function storedPage({ store }: Referee, id: string, after: number, limit: number): Promise<Page> {
  // Reading from the caller's own last record shows that it exists, and what it says is due.
  const overlap = after > 0 ? 1 : 0;
  const { entries, atEnd } = await readAboutAPage(store.log, id, after + 1 - overlap, overlap + limit + 1);
  if (entries.length === 0) {
    const [start] = overlap ? await store.log.read(id, 1, 1) : [];
    throw start && publicRecord(start.record) ? aheadOfLog(after) : noSuchMatch();
  }
  const records = entries.map(({ record }) => publicRecord(record)).slice(overlap);
  // Short of the end, the last entry is read only to show that there are more.
  if (!atEnd) return { records: records.slice(0, -1), more: true, due: null };
  return { records, more: false, due: entries.at(-1)?.due ?? null };
}

/** Up to `most` entries, or fewer once they clearly overflow a page. */
async function readAboutAPage(
  log: Log,
  id: string,
  from: number,
  most: number,
): Promise<{ entries: Entry[]; atEnd: boolean }> {
  const entries: Entry[] = [];
  for (let wanted = Math.min(FIRST_READ, most), bytes = 0; wanted > 0; ) {
    const batch = await log.read(id, from + entries.length, wanted);
    entries.push(...batch);
    if (batch.length < wanted) return { entries, atEnd: true };
    bytes += JSON.stringify(batch.map(({ record }) => record)).length;
    const room = Math.ceil(((PAGE_BYTES - bytes) * entries.length) / bytes);
    wanted = Math.min(most - entries.length, room);
  }
  return { entries, atEnd: false };
}
