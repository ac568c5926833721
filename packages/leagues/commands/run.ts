import { NO_SEAT, Refusal } from "../../match/index.ts";
import type { StoredProfile } from "../../profiles/index.ts";
import { type Caller, makeReceipt, repeatAmong } from "../../referee/index.ts";
import { advance } from "../advance.ts";
import type { Leagues } from "../kind.ts";
import { owed } from "../owed.ts";
import type { NewLeagueRecord } from "../records.ts";
import { requireRole } from "../standing.ts";
import type { LeagueState } from "../state.ts";

/** How long a request goes on with what its command made owed. The follower does the rest. */
const PATIENCE_MS = 500;

export interface Changed {
  league: LeagueState;
  /** Whether there was nothing to add. */
  repeat: boolean;
}

export interface LeagueCaller extends Caller {
  profile?: StoredProfile | undefined;
}

type Decide = (league: LeagueState) => NewLeagueRecord | null | Promise<NewLeagueRecord | null>;
type Done = Changed & { stored: { number: number; entrant?: number | undefined } };

/** `run`, for the host alone. */
export function guarded(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  request: object,
  decide: Decide,
): Promise<Done> {
  return run(core, id, caller, request, async (league) => {
    await requireRole(core, league, caller);
    return decide(league);
  });
}

/** Runs a command once for its idempotency key, and begins on what it makes owed. */
export async function run(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  request: object,
  decide: Decide,
): Promise<Done> {
  // With the credential in it, only the same caller can repeat a request.
  const receipt = makeReceipt(
    NO_SEAT,
    caller.key && `${caller.profile?.id ?? caller.token} ${caller.key}`,
    request,
  );
  let stored: Done["stored"] = { number: 0 };
  const { state: league, repeat } = await core.leagues.change(id, async (before) => {
    const repeated = repeatAmong(before.keys, receipt);
    const newRecord = repeated ? null : await decide(before);
    stored = before.keys.find(({ number }) => number === repeated?.repeatOf) ?? {
      number: before.last + 1,
      entrant:
        newRecord?.status === "join" || newRecord?.status === "add" ? newRecord.payload.entrant : undefined,
    };
    return newRecord && ({ ...newRecord, secret: { ...newRecord.secret, receipt } } as NewLeagueRecord);
  });
  return { league: repeat || !owed(league) ? league : await tryAdvancing(core, league), repeat, stored };
}

/** The command is stored, so it is a success whatever becomes of what follows. */
async function tryAdvancing(core: Leagues, league: LeagueState): Promise<LeagueState> {
  const until = core.now() + PATIENCE_MS;
  try {
    await advance(core, league.id, () => core.now() < until);
    return (await core.leagues.load(league.id)) ?? league;
  } catch (error) {
    if (!(error instanceof Refusal)) core.onError(error);
    return league;
  }
}
