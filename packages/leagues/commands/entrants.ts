import { findProfile, type StoredProfile } from "../../profiles/index.ts";
import type { Person } from "../../referee/index.ts";
import { deriveInvitation, invitingOf } from "../credentials.ts";
import { decideAddition, decideJoin, decideReset, type Entering, type Named } from "../decide/entering.ts";
import { decideReinstatement, decideRenaming, decideWithdrawal } from "../decide/entrants.ts";
import type { Leagues } from "../kind.ts";
import { listLeague } from "../list.ts";
import type { NewLeagueRecord } from "../records.ts";
import { requireRole } from "../standing.ts";
import { entrantOf, type LeagueState } from "../state.ts";
import { type Changed, guarded, type LeagueCaller, run } from "./run.ts";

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

export function withdrawEntrant(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  entrant: number,
): Promise<Changed> {
  return run(core, id, caller, { action: "withdraw", entrant }, async (league) => {
    const { host } = await requireRole(core, league, caller, entrant);
    return decideWithdrawal(league, entrant, host ? "host" : "entrant");
  });
}

/** For a profile that is being deleted. The follower then calls its fixtures off. */
export async function withdrawProfile({ leagues }: Leagues, id: string, profile: Person): Promise<void> {
  await leagues.change(id, (league) => {
    const own = league.phase !== "finished" && entrantOf(league, profile);
    return own ? decideWithdrawal(league, own.entrant, "entrant") : null;
  });
}

export function reinstateEntrant(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  entrant: number,
): Promise<Changed> {
  return guarded(core, id, caller, { action: "reinstate", entrant }, async (league) => {
    const bound = league.entrants[entrant - 1]?.former?.holder?.profile.id;
    const person = bound ? await findProfile(core, bound) : null;
    const newRecord = decideReinstatement(league, entrant, person);
    if (newRecord && person) await listLeague(core, league, person.id);
    return newRecord;
  });
}

export function renameEntrant(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  entrant: number,
  sent: Named,
): Promise<Changed> {
  return guarded(core, id, caller, { action: "rename", entrant, ...sent }, (league) =>
    decideRenaming(league, entrant, sent),
  );
}

export function addEntrant(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  sent: Named & { name: string },
): Promise<Invited> {
  return invite(core, id, caller, { action: "add", ...sent }, (league, source) =>
    decideAddition(league, sent, source),
  );
}

export function resetEntrant(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  entrant: number,
): Promise<Invited> {
  return invite(core, id, caller, { action: "reset", entrant }, (league, source) =>
    decideReset(league, entrant, source),
  );
}

type Invited = Changed & { entrant: number; invite: string };

/** Runs a command that issues an invitation. */
async function invite(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  request: { action: string; entrant?: number },
  decide: (league: LeagueState, source: string) => NewLeagueRecord,
): Promise<Invited> {
  const { stored, ...changed } = await guarded(core, id, caller, request, async (before) =>
    decide(before, (await invitingOf(core, before)).source),
  );
  const { source } = await invitingOf(core, changed.league);
  // A repeat by a host token that has ended since mustn't be shown the invitation that replaced its own.
  await requireRole(core, changed.league, caller);
  const entrant = request.entrant ?? stored.entrant ?? 0;
  return { ...changed, entrant, invite: deriveInvitation(source, entrant, stored.number) };
}
