import {
  fixtureCount,
  hashText,
  invalid,
  LEAGUE_LIMITS,
  Refusal,
  teamAmong,
  usualRounds,
} from "../match/index.ts";
import { bindingOf, publicProfile, type StoredProfile } from "../profiles/index.ts";
import type { Binding } from "../referee/index.ts";
import type { Inviting } from "./credentials.ts";
import { deriveInvitation, entrantInvitedBy } from "./credentials.ts";
import { roundCount } from "./pairing/schedule.ts";
import type { NewLeagueRecord, NewRecordOf } from "./records.ts";
import { type EntrantState, entrantOf, type LeagueState, participants } from "./state.ts";

// Each gives the one record that a command adds, or null if it is already so, or throws a `Refusal`.

export interface Entering {
  invite: string;
  name?: string | undefined;
  team?: string | undefined;
}

export interface Ruling {
  match: string;
  winner?: number | null | undefined;
  note: string;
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
  if (league.phase === "playing" && !entrant?.holder)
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
  const { entrants, terms } = league;
  const invited = invitedEntrant(league, inviting, sent.invite);
  const own = entrantOf(league, profile);
  if (own && own !== invited)
    throw new Refusal("seat-taken", `This profile is in the league already, as entrant ${own.entrant}.`);
  const chosen = sent.team && league.phase === "entering" ? teamAmong(entrants, sent.team) : null;
  const team = invited?.team ?? chosen;
  if (terms.system === "teams" && !team)
    throw invalid({ path: "team", message: "Say which team you play for" });
  const entrant = invited?.entrant ?? freeNumber(entrants);
  const field = [...entrants.filter((other) => !other.withdrawn && other !== invited), { team }];
  const { entrantsPerLeague, fixturesPerLeague } = LEAGUE_LIMITS;
  if (!entrant || (league.phase === "entering" && fixtureCount(terms, field) > fixturesPerLeague)) {
    const detail = `The league is full: it has at most ${entrantsPerLeague} entrants and ${fixturesPerLeague} fixtures.`;
    throw new Refusal("limit-reached", detail);
  }
  if (!invited) requireRoom(league, "join", LEAGUE_LIMITS.signUpsPerLeague, "sign-up");
  const name = sent.name ?? invited?.name ?? publicProfile(profile).name;
  return {
    status: "join",
    payload: {
      entrant,
      name,
      team,
      kind: profile.kind,
      ...(invited?.holder && !own && { handedOver: true }),
    },
    secret: { profile: bindingOf(profile), ...(invited && { invite: hashText(sent.invite) }) },
  };
}

/** A sign-up's number. Once all have been given out, it gets that of someone who withdrew and wasn't invited again. */
function freeNumber(entrants: EntrantState[]): number | undefined {
  if (entrants.length < LEAGUE_LIMITS.entrantsPerLeague) return entrants.length + 1;
  return entrants.findLast(({ withdrawn, invitation }) => withdrawn && !invitation)?.entrant;
}

/** `asked` replaces the number of Swiss rounds, for when fewer have joined than were hoped for. */
export function decideStart(league: LeagueState, asked: number | undefined): NewRecordOf<"start"> {
  if (league.phase !== "entering") throw new Refusal("wrong-phase", "The league has already started.");
  const terms = { ...league.terms, rounds: asked ?? league.terms.rounds };
  const field = participants(league);
  if (asked && terms.system !== "swiss") throw invalid({ path: "rounds", message: "Only `swiss` takes it" });
  if (field.length < 2)
    throw new Refusal("wrong-phase", "A league can't start until two entrants have joined.");
  const rounds = roundsFor(terms, field);
  if (rounds === 0)
    throw new Refusal("wrong-phase", "This league can't start until entrants of two teams have joined.");
  if (terms.system === "swiss" && rounds >= field.length) {
    const detail = `${rounds} Swiss rounds need more than ${rounds} entrants, and ${field.length} have joined. Wait for more, or start with fewer \`rounds\`.`;
    throw new Refusal("wrong-phase", detail);
  }
  if (fixtureCount(terms, field) > LEAGUE_LIMITS.fixturesPerLeague)
    throw invalid({
      path: "rounds",
      message: `A league has at most ${LEAGUE_LIMITS.fixturesPerLeague} fixtures`,
    });
  return { status: "start", payload: { rounds }, secret: {} };
}

export function roundsFor(terms: LeagueState["terms"], field: EntrantState[]): number {
  return terms.system === "swiss" ? (terms.rounds ?? usualRounds(field.length)) : roundCount(terms, field);
}

export function decideWithdrawal(league: LeagueState, entrant: number): NewLeagueRecord | null {
  if (requireEntrant(league, entrant).withdrawn) return null;
  requireUnfinished(league);
  return { status: "withdraw", payload: { entrant }, secret: {} };
}

/** Whoever plays for the entrant goes on doing so until the new invitation is used. */
export function decideReset(league: LeagueState, entrant: number, source: string): NewLeagueRecord {
  const { holder, withdrawn } = requireEntrant(league, entrant);
  requireUnfinished(league);
  if (league.phase === "playing" && (withdrawn || !holder))
    throw new Refusal("wrong-phase", "This entrant withdrew or was left out, and has nothing to take over.");
  requireRoom(league, "reset", LEAGUE_LIMITS.resetsPerLeague);
  const invite = hashText(deriveInvitation(source, entrant, league.last + 1));
  return { status: "reset", payload: { entrant }, secret: { invite } };
}

/** `profile` is the caller's, if a key asked. */
export function decideHostReset(
  league: LeagueState,
  host: string,
  profile: Binding | undefined,
): NewLeagueRecord {
  requireRoom(league, "host-reset", LEAGUE_LIMITS.resetsPerLeague, "new host link");
  return {
    status: "host-reset",
    payload: {},
    secret: { host: hashText(host), profile: profile ?? league.host.profile },
  };
}

/** A result can be put right even after the league has finished. */
export function decideRuling(
  league: LeagueState,
  { match, winner = null, note }: Ruling,
): NewLeagueRecord | null {
  const fixture = league.fixtures.findIndex((one) => one.match === match);
  const { entrants: pair, result } = league.fixtures[fixture] ?? {};
  if (!pair) throw new Refusal("not-found", "That match isn't a fixture of this league.");
  if (winner !== null && !pair.includes(winner))
    throw invalid({ path: "winner", message: `Name entrant ${pair.join(" or ")}, or null for a tie` });
  if (result?.reason === "ruling" && result.winner === winner && result.note === note) return null;
  requireRoom(league, "ruling", LEAGUE_LIMITS.rulingsPerLeague);
  return { status: "ruling", payload: { fixture, winner, note }, secret: {} };
}

function requireEntrant({ entrants }: LeagueState, number: number): EntrantState {
  const entrant = entrants[number - 1];
  if (entrant) return entrant;
  throw new Refusal("not-found", `This league has no entrant ${number}.`);
}

function requireUnfinished({ phase }: LeagueState): void {
  if (phase === "finished") throw new Refusal("wrong-phase", "The league has finished.");
}

function requireRoom(
  { counts }: LeagueState,
  status: NewLeagueRecord["status"],
  limit: number,
  what: string = status,
): void {
  if ((counts[status] ?? 0) >= limit)
    throw new Refusal("limit-reached", `A league holds at most ${limit} ${what}s.`);
}
