import { fixtureCount, hashText, type NewLeague, NO_SEAT, Refusal, SEED_BYTES } from "../match/index.ts";
import type { StoredProfile } from "../profiles/index.ts";
import { bindingOf } from "../profiles/index.ts";
import type { Caller, Person } from "../referee/index.ts";
import { deriveMatchId, makeReceipt, repeatAmong, secretKey } from "../referee/index.ts";
import { advance } from "./advance.ts";
import {
  deriveInvitation,
  deriveLeagueHost,
  deriveSignUp,
  type Issued,
  invitingOf,
  sourceOf,
} from "./credentials.ts";
import {
  decideHostReset,
  decideJoin,
  decideReset,
  decideRuling,
  decideStart,
  decideWithdrawal,
  type Entering,
  type Ruling,
} from "./decide.ts";
import type { Leagues } from "./kind.ts";
import { listLeague } from "./list.ts";
import { owed } from "./owed.ts";
import { LEAGUE_TYPE, type NewLeagueRecord } from "./records.ts";
import { requireRole } from "./standing.ts";
import { entrantOf, type LeagueState, participants } from "./state.ts";
import { leagueTermsOf } from "./terms.ts";

/** How long a request goes on with what its command made owed. The follower does the rest. */
const PATIENCE_MS = 500;

interface Changed {
  league: LeagueState;
  /** Whether there was nothing to add. */
  repeat: boolean;
}

export interface LeagueCaller extends Caller {
  profile?: StoredProfile | undefined;
}

export async function createLeague(
  core: Leagues,
  request: NewLeague,
  { profile, key: idempotencyKey }: LeagueCaller,
): Promise<Changed & Issued & { host: string }> {
  const key = secretKey(core.entropy, idempotencyKey);
  const payload = leagueTermsOf(core, request);
  const [id, host] = [deriveMatchId(key, "league"), deriveLeagueHost(key)];
  const receipt = makeReceipt(NO_SEAT, key, { ...request, profile: profile?.id });
  const issue = (seed: string): Issued => {
    const source = sourceOf(seed, hashText(host));
    const entrants = payload.entrants.map((named, index) => ({
      entrant: index + 1,
      ...named,
      invite: deriveInvitation(source, index + 1, 1),
    }));
    return { entrants, signUp: request.signUp ? deriveSignUp(source) : undefined };
  };
  const seed = core.entropy(SEED_BYTES);
  const { entrants, signUp } = issue(seed);
  const secret = {
    seed,
    host: hashText(host),
    invites: entrants.map(({ invite }) => hashText(invite)),
    ...(signUp && { signUp: hashText(signUp) }),
    ...(profile && { maker: profile.id, generation: profile.generation }),
    receipt,
  };
  const created = await core.leagues.create(id, LEAGUE_TYPE, { status: "create", payload, secret });
  const league = created ?? (await core.leagues.require(id));
  repeatAmong(league.keys, receipt);
  if (profile) await listLeague(core, league, profile.id);
  return { league, repeat: !created, host, ...issue(league.secrets.seed) };
}

export async function joinLeague(
  core: Leagues,
  id: string,
  caller: LeagueCaller & { profile: StoredProfile },
  sent: Entering,
): Promise<Changed & { entrant: number }> {
  const { stored, ...changed } = await run(core, id, caller, { action: "join", ...sent }, async (league) => {
    const newRecord = decideJoin(league, await invitingOf(core, league), sent, caller.profile);
    // Before the append, so that no kill can leave an entrant's league out of its list.
    await listLeague(core, league, caller.profile.id);
    return newRecord;
  });
  return { ...changed, entrant: stored.entrant ?? 0 };
}

/** `spend` is told how many fixtures the start commits the server to, and may refuse them. */
export function startLeague(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  rounds?: number,
  spend?: (fixtures: number) => void,
): Promise<Changed> {
  return guarded(core, id, caller, { action: "start", rounds }, (league) => {
    const newRecord = decideStart(league, rounds);
    spend?.(fixtureCount({ ...league.terms, ...newRecord.payload }, participants(league)));
    return newRecord;
  });
}

export function withdrawEntrant(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  entrant: number,
): Promise<Changed> {
  return run(core, id, caller, { action: "withdraw", entrant }, async (league) => {
    await requireRole(core, league, caller, entrant);
    return decideWithdrawal(league, entrant);
  });
}

/** For a profile that is being deleted. The follower then calls its fixtures off. */
export async function withdrawProfile({ leagues }: Leagues, id: string, profile: Person): Promise<void> {
  await leagues.change(id, (league) => {
    const own = league.phase !== "finished" && entrantOf(league, profile);
    return own ? decideWithdrawal(league, own.entrant) : null;
  });
}

export async function resetEntrant(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  entrant: number,
): Promise<{ invite: string; repeat: boolean }> {
  const { league, stored, repeat } = await guarded(
    core,
    id,
    caller,
    { action: "reset", entrant },
    async (before) => decideReset(before, entrant, (await invitingOf(core, before)).source),
  );
  const { source } = await invitingOf(core, league);
  // A repeat by a host token that has ended since mustn't be shown the invitation that replaced its own.
  await requireRole(core, league, caller);
  return { invite: deriveInvitation(source, entrant, stored.number), repeat };
}

/** The old host token can only repeat this. */
export async function resetLeagueHost(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
): Promise<{ host: string; repeat: boolean }> {
  const host = deriveLeagueHost(
    `${secretKey(core.entropy, caller.key)} ${id} ${caller.profile?.id ?? caller.token}`,
  );
  const profile = caller.profile && bindingOf(caller.profile);
  const { repeat } = await guarded(core, id, caller, { action: "host-reset" }, (league) =>
    decideHostReset(league, host, profile),
  );
  return { host, repeat };
}

export function ruleOnFixture(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  ruling: Ruling,
): Promise<Changed> {
  return guarded(core, id, caller, { action: "rule", ...ruling }, (league) => decideRuling(league, ruling));
}

type Decide = (league: LeagueState) => NewLeagueRecord | null | Promise<NewLeagueRecord | null>;
type Done = Changed & { stored: { number: number; entrant?: number | undefined } };

function guarded(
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
async function run(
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
      entrant: newRecord?.status === "join" ? newRecord.payload.entrant : undefined,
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
