import pLimit from "p-limit";
import { type Core, createCore } from "../../core/index.ts";
import type { Game } from "../../games/game.ts";
import { listForAll, owedByLeague } from "../../leagues/index.ts";
import { dropNotes } from "../../log/notes.ts";
import type { Row, Store } from "../../log/store.ts";
import { type Code, Refusal } from "../../match/index.ts";
import { isUnreadable, passOver } from "../../referee/index.ts";
import { allDue, comeBack } from "../due.ts";
import { keepLists, type Place, placeNamedBy } from "../lists/keep.ts";
import { INDEX_PREFIX, isListRow } from "../lists/projections.ts";
import { isAddressRow, listAddress } from "../notifications/mail/directory.ts";
import { restoreReminders } from "../notifications/reminders.ts";
import { listSubscriptions } from "../notifications/subscriptions.ts";

const AT_ONCE = 8;

export interface RebuildOptions {
  games?: readonly Game[] | undefined;
  now?: (() => number) | undefined;
  /** The logs whose rows are to be made again. By default, all. */
  only?: readonly string[] | undefined;
  onProgress?: (done: number, total: number) => void;
}

export interface RebuildReport {
  matches: number;
  /** The rows that the lists now hold for those matches. */
  rows: number;
  /** Matches that can't be read here. Their rows are left as they were. */
  skipped: { match: string; code: Code; message: string }[];
}

/** Makes every list what the log says, while servers run. It appends no record and sends nothing. */
export async function rebuildLists(store: Store, options: RebuildOptions = {}): Promise<RebuildReport> {
  const core = withoutCheckpoints(store, options);
  // Whatever spoiled the lists may have lost notifications too, which the next server to start will find.
  await dropNotes(store.side);
  const { only } = options;
  // A match's index names its other rows, so a few matches need no scan of the table.
  const { found, addresses } = await byMatch(only ? await allDue(store.side) : store.side.rows());
  for (const { partition, key, value } of addresses) {
    const held = await listSubscriptions(store.side, String(value.profile));
    if (!held.some(({ id }) => id === value.subscription)) await store.side.delete(partition, key);
  }
  const placesByMatch = only ? new Map<string, Place[]>() : found;
  for await (const id of only ?? store.log.names()) placesByMatch.set(id, found.get(id) ?? []);
  const report: RebuildReport = { matches: 0, rows: 0, skipped: [] };
  let done = 0;
  const limit = pLimit(AT_ONCE);
  const rebuild = async ([id, places]: [string, Place[]]): Promise<void> => {
    try {
      const { snapshot, rows } = await keepLists(core, id, () => core.matches.load(id), places);
      if (snapshot) report.matches++;
      else {
        await relistLeague(core, id);
        for (const subscription of await listSubscriptions(store.side, id))
          await listAddress(store.side, subscription);
      }
      if (snapshot) await restoreReminders(core, snapshot);
      report.rows += rows.length;
    } catch (error) {
      if (!isUnreadable(error)) throw error;
      const code = error instanceof Refusal ? error.code : "record-damaged";
      report.skipped.push({ match: id, code, message: error.message });
    }
    options.onProgress?.(++done, placesByMatch.size);
  };
  await limit.map([...placesByMatch], rebuild).finally(() => limit.clearQueue());
  return report;
}

/** The rows now in the lists, by the match that they claim to be of, and those of mail addresses. */
async function byMatch(
  rows: Iterable<Row> | AsyncIterable<Row>,
): Promise<{ found: Map<string, Place[]>; addresses: Row[] }> {
  const addresses: Row[] = [];
  const found = new Map<string, Place[]>();
  for await (const row of rows) {
    if (isAddressRow(row)) addresses.push(row);
    if (!isListRow(row)) continue;
    const { partition, key, value } = row;
    const inIndex = partition.startsWith(INDEX_PREFIX);
    const id = inIndex ? partition.slice(INDEX_PREFIX.length) : String(value.match);
    found.set(id, [...(found.get(id) ?? []), ...(inIndex && placeNamedBy(row) ? [] : [{ partition, key }])]);
  }
  return { found, addresses };
}

/** A rebuild trusts the log alone, and leaves no copies of a match's secrets in a backup. */
function withoutCheckpoints(store: Store, { games, now }: RebuildOptions): Core {
  const side = { ...store.side, list: async (): Promise<[]> => [], put: async (): Promise<void> => {} };
  return { ...createCore({ store: { ...store, side }, games, now }), store };
}

/** Lists a league for its profiles, and has the sweep make up for any wake-up that it lost. */
async function relistLeague(core: Core, id: string): Promise<void> {
  const league = await core.leagues.load(id);
  if (!league) return wakeIfUnsettled(core, id);
  await listForAll(core, league);
  if (owedByLeague(league)) await comeBack(core, id, 0);
  for (const { match, ended } of league.fixtures) {
    if (!match || ended) continue;
    const snapshot = await core.matches.load(match).catch(passOver);
    if (!snapshot || snapshot.match.result) await comeBack(core, snapshot ? match : id, 0);
  }
}

/** A backup may have caught a profile in the middle of a merge or a deletion. */
async function wakeIfUnsettled(core: Core, id: string): Promise<void> {
  const { absorbing, absorbed, into, deleted } = (await core.profiles.load(id)) ?? {};
  if (absorbing ?? absorbed ?? into ?? deleted) await comeBack(core, id, 0);
}
