import { LRUCache } from "lru-cache";
import { RecordDamaged, StoreUnavailable } from "../log/errors.ts";
import type { Entry } from "../log/record.ts";
import { Refusal } from "../match/index.ts";
import { inTurn, type Referee } from "../referee/index.ts";
import { evolve } from "./evolve.ts";
import { entryOf, LEAGUE_TYPE, type NewLeagueRecord, recordIn } from "./records.ts";
import type { LeagueState } from "./state.ts";

const PAGE = 500;
const NONCE_BYTES = 8;
/** Each lost race means that another process got on. */
const MOST_ATTEMPTS = 64;
const MEMORY_BYTES = 16 * 1024 * 1024;
const BYTES_PER_ITEM = 400;

type Memory = LRUCache<string, LeagueState>;

/** By process. A referee is copied for each request, and its cache isn't. */
const memories = new WeakMap<Referee["cache"], Memory>();

function memoryOf({ cache }: Referee): Memory {
  const memory: Memory =
    memories.get(cache) ?? new LRUCache({ maxSize: MEMORY_BYTES, sizeCalculation: roughSize });
  memories.set(cache, memory);
  return memory;
}

function roughSize({ terms, entrants, fixtures, keys }: LeagueState): number {
  return (
    JSON.stringify(terms).length + (2 + entrants.length + fixtures.length + keys.length) * BYTES_PER_ITEM
  );
}

/** Whether this process has seen that the id is a league's. It costs no read. */
export function isKnownLeague(referee: Referee, id: string): boolean {
  return memoryOf(referee).has(id);
}

/** The league as the store has it now, in one read if it is remembered. Null if there is none, or it was removed. */
export async function loadLeague(referee: Referee, id: string): Promise<LeagueState | null> {
  const memory = memoryOf(referee);
  const known = memory.get(id);
  const caughtUp = known && (await catchUp(referee, known));
  if (caughtUp) return remember(referee, caughtUp);
  memory.delete(id);
  const first = await referee.store.log.read(id, 1, 1);
  const league = first[0]?.record.type === LEAGUE_TYPE ? await catchUp(referee, fold(null, first)) : null;
  return league && remember(referee, league);
}

export async function requireLeague(referee: Referee, id: string): Promise<LeagueState> {
  const league = await loadLeague(referee, id);
  if (league) return league;
  throw noSuchLeague();
}

export function noSuchLeague(): Refusal {
  return new Refusal(
    "not-found",
    "There is no league with this id here. Check the link and the server's address.",
  );
}

/** Null if the log isn't the one that `base` came from, as after a restore or a removal. */
async function catchUp({ store }: Referee, base: LeagueState): Promise<LeagueState | null> {
  for (let league = base; ; ) {
    const [seen, ...news] = await store.log.read(league.id, league.last, PAGE);
    if (seen?.nonce !== league.nonce || news.some(({ record }) => record.type !== LEAGUE_TYPE)) return null;
    if (news.length > 0) league = fold(league, news);
    if (news.length + 1 < PAGE) return league;
  }
}

function fold(before: LeagueState | null, entries: Entry[]): LeagueState {
  const records = entries.map(recordIn);
  try {
    return evolve(before, records);
  } catch {
    throw new RecordDamaged(
      before?.id ?? "",
      (before?.last ?? 0) + 1,
      "it or one soon after doesn't fit its league",
    );
  }
}

/** Gives the newest that this process knows, or a poll that overlapped an append would miss its wake-up. */
function remember(referee: Referee, league: LeagueState): LeagueState {
  const memory = memoryOf(referee);
  const known = memory.peek(league.id);
  if (known && known.last >= league.last) return known;
  memory.set(league.id, league);
  referee.holds.wake(league.id);
  return league;
}

/** The league that a record would lead to, and a way to store it. That gives false if its number was taken. */
export function draft(
  referee: Referee,
  id: string,
  before: LeagueState | null,
  newRecord: NewLeagueRecord,
): { league: LeagueState; append(): Promise<boolean> } {
  const date = new Date(referee.now()).toISOString();
  const record = {
    ...newRecord,
    id,
    number: (before?.last ?? 0) + 1,
    date,
    nonce: referee.entropy(NONCE_BYTES),
  };
  const league = evolve(before, [record]);
  async function append(): Promise<boolean> {
    const stored = await referee.store.log.append(entryOf(record)).finally(() => referee.onAppend(id));
    if (stored) remember(referee, league);
    return stored;
  }
  return { league, append };
}

export interface Changed {
  league: LeagueState;
  /** Whether there was nothing to add. */
  repeat: boolean;
}

/** Load, decide, append, and on a lost race decide again. A process's own changes take turns, so as not to race. */
export function changeLeague(
  referee: Referee,
  id: string,
  decide: (before: LeagueState) => NewLeagueRecord | null | Promise<NewLeagueRecord | null>,
): Promise<Changed> {
  return inTurn(referee, id, async () => {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const before = await requireLeague(referee, id);
      const newRecord = await decide(before);
      if (!newRecord) return { league: before, repeat: true };
      const { league, append } = draft(referee, id, before, newRecord);
      if (await append()) return { league, repeat: false };
    }
    throw new StoreUnavailable("Too many commands are racing on this league.");
  });
}
