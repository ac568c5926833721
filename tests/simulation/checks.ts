import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { verify } from "../../packages/archive/verify/log.ts";
import { createCore } from "../../packages/core/index.ts";
import { isDueRow } from "../../packages/follower/due.ts";
import { LOBBY, readLobby } from "../../packages/follower/lists/lobby.ts";
import { INDEX_PREFIX, isListRow } from "../../packages/follower/lists/projections.ts";
import { rebuildLists } from "../../packages/follower/upkeep/reindex.ts";
import { memoryStore } from "../../packages/log/memory.ts";
import type { Row, Store } from "../../packages/log/store.ts";
import type { MatchRecord } from "../../packages/match/index.ts";
import { fileWriter } from "../../packages/match/index.ts";
import { authenticate, readList } from "../../packages/profiles/index.ts";
import { standingIn } from "../../packages/referee/index.ts";
import { readMatch } from "../../packages/referee/reading/polling.ts";
import type { Cluster } from "./cluster.ts";
import { games } from "./matches.ts";
import { catalog, type Party } from "./people.ts";

const EVERYTHING = 100_000;

export async function logOf(store: Store, id: string): Promise<MatchRecord[]> {
  const records = (await store.log.read(id, 1, EVERYTHING)).map(({ record }) => record as MatchRecord);
  assert.equal(records.length, await store.log.last(id), "The log has a gap.");
  return records;
}

export async function namesIn(store: Store): Promise<string[]> {
  const names = [];
  for await (const name of store.log.names()) names.push(name);
  return names;
}

/** The logs that aren't profiles. */
export async function matchesIn(store: Store): Promise<string[]> {
  const matches = [];
  for (const name of await namesIn(store))
    if ((await store.log.read(name, 1, 1))[0].record.status === "start") matches.push(name);
  return matches;
}

/** Whether a record came from a person's command, rather than from the referee or from taking a seat. */
function isCommanded(record: MatchRecord, log: MatchRecord[]): boolean {
  const { status, payload, player, number } = record;
  if (status === "leave") return payload.reason === "resign";
  if (status === "finish" && log[number - 2].status === "leave" && log[number - 2].payload.turn.length === 0)
    return false;
  if (status === "finish")
    return ["resign", "cancelled"].includes(payload.result.reason) || !!payload.declaredBy;
  if (status === "extend") return payload.by !== "outage";
  if (status === "undo") return log[number - 2].status !== "undo-answer";
  if (["start", "join", "deal", "reseat", "adopt", "rematch"].includes(status)) return false;
  return !log[0].payload.seats[player - 1].startsWith("computer");
}

/** Every command was retried until it had an answer, so the acknowledged ones must be exactly the stored ones. */
export async function checkCommands(store: Store, party: Party): Promise<void> {
  const log = await logOf(store, party.id);
  for (const event of party.acknowledged)
    assert.deepEqual(log[event.number - 1], event, "An acknowledged record was lost.");
  const acknowledged = new Set(party.acknowledged.map(({ number }) => number));
  const extra = log.filter((record) => isCommanded(record, log) && !acknowledged.has(record.number));
  assert.deepEqual(extra, [], "A command was stored twice, or stored though refused.");
  const stored = (wanted: string) => log.filter(({ status }) => status === wanted);
  // A replaced key ends its seat's token too, unless the match has ended first.
  const resets = stored("reseat").length;
  assert(
    resets >= party.resets && resets <= party.resets + party.endedTokens.length,
    "A reset was lost or doubled.",
  );
  assert.equal(stored("adopt").length, party.adoptions, "An adoption was lost or doubled.");
  assert.deepEqual(
    stored("rematch").map(({ payload }) => payload.match),
    [...party.rematches],
    "There isn't exactly one rematch.",
  );
}

/** Nobody loses to time in which no server ran. The margins allow for the servers' clocks. */
export async function checkClocks(store: Store, party: Party, { from, to }): Promise<void> {
  const log = await logOf(store, party.id);
  const { format, clock } = log[0].payload;
  let turnBegan: number | undefined;
  for (const { status, payload, date } of log) {
    const at = Date.parse(date);
    if (format === 1 && ["deal", "move", "undo"].includes(status)) turnBegan = at;
    if ((payload.result ?? payload).reason !== "timeout") continue;
    assert(at < from + 4_000 || at > to - 4_000, "An outage cost a match.");
    if (turnBegan === undefined) continue;
    const down = Math.max(0, Math.min(at, to) - Math.max(turnBegan, from));
    assert(at - turnBegan - down > clock.secondsPerMove * 1000 - 8_000, "An outage shortened a turn.");
  }
}

/** Each profile's list shows its match as it stands. */
export async function checkProfiles(store: Store, party: Party): Promise<void> {
  const core = createCore({ store, games });
  const last = await store.log.last(party.id);
  for (const [player, key] of party.keys) {
    const { matches } = await readList(core, await authenticate(core, key), { awaited: false });
    const listed = matches.find(({ id }) => id === party.id);
    assert.deepEqual([listed?.player, listed?.last], [player, last], "A profile's list is out of date.");
  }
}

/** No token from before a replaced key holds anything. */
export async function checkEndedTokens(store: Store, party: Party): Promise<void> {
  const core = createCore({ store, games });
  const snapshot = await core.matches.require(party.id);
  for (const token of party.endedTokens)
    assert.deepEqual(
      (await standingIn(core, snapshot, { token })).seats,
      [],
      "A token outlived its profile's key.",
    );
}

export async function checkFolds(cluster: Cluster, store: Store, party: Party): Promise<void> {
  const { match: warm, vault } = await cluster.call((core) => readMatch(core, party.id));
  const cold = await createCore({ store, games }).matches.require(party.id);
  assert.deepEqual(
    [cold.match, cold.vault.truth],
    [warm, vault.truth],
    "A cold server and a warm one disagree.",
  );
  for (const tab of party.tabs)
    assert.deepEqual(await tab.poll(), warm, "A client's fold differs from the server's.");
}

export async function checkExport(store: Store, id: string): Promise<void> {
  const { line } = fileWriter(id);
  const verdict = verify(
    (await logOf(store, id)).map((record) => JSON.parse(line(record))),
    catalog,
  );
  assert(verdict.ok, `Match ${id} fails verification: ${JSON.stringify(verdict)}`);
}

/**
 * Against a rebuild that starts from the logs alone. No row may be missing, and the lobby must read the same.
 * A follower that dies in a race can leave a stale due or lobby row, which their readers pass over.
 */
export async function checkLists(store: Store, time: number): Promise<void> {
  const now = () => time;
  const rebuilt = { ...store, side: memoryStore().side };
  await rebuildLists(rebuilt, { games, now });
  const [kept, wanted] = [await listRowsOf(store), await listRowsOf(rebuilt)];
  const isWanted = (row: Row) => wanted.some((other) => isDeepStrictEqual(other, row));
  const isHint = ({ partition }: Row) => isDueRow({ partition }) || partition.startsWith(LOBBY);
  assert.deepEqual(
    kept.filter((row) => isWanted(row) || !isHint(row)),
    wanted,
    "The lists differ from a rebuild.",
  );
  const lobbyOf = (from: Store) => readLobby(createCore({ store: from, games, now }));
  assert.deepEqual(await lobbyOf(store), await lobbyOf(rebuilt), "The lobby differs from a rebuild's.");
}

async function listRowsOf({ side }: Store): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const row of side.rows())
    if (isListRow(row) && !row.partition.startsWith(INDEX_PREFIX)) rows.push(row);
  return rows.sort((a, b) => (a.partition + a.key < b.partition + b.key ? -1 : 1));
}
