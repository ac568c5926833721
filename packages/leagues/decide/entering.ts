import { hashText } from "../../machine/index.ts";
import { invalid, LEAGUE_LIMITS, Refusal, teamAmong } from "../../match/index.ts";
import { bindingOf, publicProfile, type StoredProfile } from "../../profiles/index.ts";
import { deriveInvitation, entrantInvitedBy, type Inviting } from "../credentials.ts";
import type { NewLeagueRecord } from "../records.ts";
import { type EntrantState, entrantOf, type LeagueState, mayJoin, systemOf } from "../state.ts";
import { requireEntrant, requireOpenField, requirePlace, requireRoom, requireUnfinished } from "./checks.ts";

export interface Named {
  name?: string | undefined;
  team?: string | undefined;
}

export interface Entering extends Named {
  invite: string;
  /** With the sign-up link, the one that the host has named already. */
  entrant?: number | undefined;
}

/** The entrant that an invitation is for, or null for the sign-up link. It throws if it can't be used now. */
export function invitedEntrant(league: LeagueState, inviting: Inviting, invite: string): EntrantState | null {
  const entrant = entrantInvitedBy(league, inviting, invite);
  if (entrant === undefined)
    throw new Refusal(
      "invite-invalid",
      "This invitation isn't for this league, or was replaced. Ask for a new link.",
    );
  if (entrant?.invitation?.used)
    throw new Refusal(
      "seat-taken",
      "This invitation has been used. If that wasn't you, ask the host for a new one.",
    );
  requireUnfinished(league);
  if (entrant ? !mayJoin(league, entrant) : league.phase !== "entering")
    throw new Refusal(
      "wrong-phase",
      "The league has started, and nobody can enter it now. You can still follow it.",
    );
  return entrant;
}

export function decideJoin(
  league: LeagueState,
  inviting: Inviting,
  sent: Entering,
  profile: StoredProfile,
): NewLeagueRecord {
  const invited = invitedEntrant(league, inviting, sent.invite);
  if (invited && sent.entrant && sent.entrant !== invited.entrant)
    throw invalid({ path: "entrant", message: `This invitation is for entrant ${invited.entrant}` });
  const named = invited ?? (sent.entrant ? claimable(league, sent.entrant) : null);
  const own = entrantOf(league, profile);
  if (own && own !== named)
    throw new Refusal("seat-taken", `This profile is in the league already, as entrant ${own.entrant}.`);
  const isTakeover = league.phase === "playing" && !!named?.holder;
  const team = named?.team ?? (isTakeover ? null : teamIn(league, sent.team, "Say which team you play for"));
  const entrant =
    named && isTakeover ? named.entrant : requirePlace(league, named?.entrant ?? freeNumber(league), team);
  if (!invited) requireRoom(league, "join", LEAGUE_LIMITS.signUpsPerLeague, "sign-up");
  // Before the start a claimant has played nothing, so there is no handover to show.
  const change = named?.claimed && league.phase === "entering" ? "reclaimed" : "handedOver";
  const isClaim = !!named && !invited;
  return {
    status: "join",
    payload: {
      entrant,
      name: (isClaim ? undefined : sent.name) ?? named?.name ?? publicProfile(profile).name,
      team,
      kind: profile.kind,
      ...(named?.holder && !own && { [change]: true }),
      ...(isClaim && { claimed: true }),
    },
    secret: { profile: bindingOf(profile), ...(invited && { invite: hashText(sent.invite) }) },
  };
}

/** Anyone with the sign-up link can say who they are, so that entrant's own invitation still takes it back. */
function claimable(league: LeagueState, number: number): EntrantState {
  const entrant = requireEntrant(league, number);
  if (!entrant.holder && !entrant.withdrawn) return entrant;
  throw new Refusal(
    "seat-taken",
    `Entrant ${number} has joined or withdrawn. If that is you, ask the host for an invitation.`,
  );
}

/** As it was first spelled. `missing` is said if the system needs one. */
export function teamIn(league: LeagueState, team: string | undefined, missing: string): string | null {
  if (team) return teamAmong(league.entrants, team);
  if (systemOf(league).needsTeams) throw invalid({ path: "team", message: missing });
  return null;
}

/** Once all numbers have been given out, that of someone who withdrew before the start and wasn't invited again. */
function freeNumber({ entrants }: LeagueState): number | undefined {
  if (entrants.length < LEAGUE_LIMITS.entrantsPerLeague) return entrants.length + 1;
  return entrants.findLast(({ withdrawn, invitation, holder }) => withdrawn && !invitation && !holder)
    ?.entrant;
}

export function decideAddition(
  league: LeagueState,
  { name, ...sent }: Named & { name: string },
  source: string,
): NewLeagueRecord {
  requireOpenField(league);
  requireRoom(league, "add", LEAGUE_LIMITS.correctionsPerLeague, "added entrant");
  const team = teamIn(league, sent.team, "In this league, every entrant needs one");
  const entrant = requirePlace(league, freeNumber(league), team);
  const invite = hashText(deriveInvitation(source, entrant, league.last + 1));
  return { status: "add", payload: { entrant, name, team }, secret: { invite } };
}

/** Whoever plays for the entrant goes on doing so until the new invitation is used. */
export function decideReset(league: LeagueState, entrant: number, source: string): NewLeagueRecord {
  const { holder, withdrawn } = requireEntrant(league, entrant);
  requireUnfinished(league);
  if (league.phase === "playing" && withdrawn)
    throw new Refusal("wrong-phase", "This entrant has withdrawn. Reinstate it first.");
  if (!holder) requireOpenField(league);
  requireRoom(league, "reset", LEAGUE_LIMITS.resetsPerLeague);
  const invite = hashText(deriveInvitation(source, entrant, league.last + 1));
  return { status: "reset", payload: { entrant }, secret: { invite } };
}
