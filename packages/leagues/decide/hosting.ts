import { hashText } from "../../machine/index.ts";
import { invalid, LEAGUE_LIMITS, type LeagueChanges, Refusal } from "../../match/index.ts";
import type { Binding, Referee } from "../../referee/index.ts";
import type { NewLeagueRecord, NewRecordOf, Terms } from "../records.ts";
import { type LeagueState, participants, systemOf } from "../state.ts";
import { changedTerms, misfits, newMisfit, requireTaken } from "../terms.ts";
import { expected, isSame, requireRoom, requireUnfinished } from "./checks.ts";

/** `asked` replaces the number of rounds, for when fewer have joined than were hoped for. */
export function decideStart(league: LeagueState, asked: number | undefined): NewRecordOf<"start"> {
  if (league.cancelled) requireUnfinished(league);
  if (league.phase !== "entering") throw new Refusal("wrong-phase", "The league has already started.");
  const [{ terms }, system, field] = [league, systemOf(league), participants(league)];
  if (asked) requireTaken(terms.system, "rounds");
  if (field.length < 2)
    throw new Refusal("wrong-phase", "A league can't start until two entrants have joined.");
  const { rounds, fixtures } = system.size({ ...terms, rounds: asked ?? terms.rounds }, field);
  if (rounds === 0)
    throw new Refusal("wrong-phase", "This league can't start until entrants of two teams have joined.");
  if (system.takes.includes("rounds") && rounds >= field.length) {
    const detail = `${rounds} rounds need more than ${rounds} entrants, and ${field.length} have joined. Wait for more, or start with fewer \`rounds\`.`;
    throw new Refusal("wrong-phase", detail);
  }
  if (fixtures > LEAGUE_LIMITS.fixturesPerLeague)
    throw invalid({
      path: "rounds",
      message: `A league has at most ${LEAGUE_LIMITS.fixturesPerLeague} fixtures`,
    });
  return { status: "start", payload: { rounds }, secret: {} };
}

/** After the start, a term may still be sent as it is. */
export function decideAmendment(
  referee: Referee,
  league: LeagueState,
  changes: LeagueChanges,
): NewLeagueRecord | null {
  const before = { ...league.terms, signUp: !!league.signUp };
  const { title = before.title, signUp = before.signUp, ...rest } = changes;
  const { options, clock, ...plain } = rest;
  // The options and the clock may be sent without their defaults.
  const isAsItIs =
    Object.entries(plain).every(
      ([term, value]) => value === undefined || (value || null) === (before[term as keyof Terms] || null),
    ) &&
    (!(options ?? clock) || isSame(changedTerms(referee, league.terms, { options, clock }), league.terms));
  if (league.phase !== "entering" && !(isAsItIs && signUp === before.signUp))
    throw new Refusal(
      "wrong-phase",
      "Once a league has started or was cancelled, only its title can change.",
    );
  const payload = { ...(isAsItIs ? league.terms : changedTerms(referee, league.terms, rest)), title, signUp };
  if (isSame(payload, before)) return null;
  const field = expected(league);
  const flaw = newMisfit(misfits(before, field, signUp), misfits(payload, field, signUp));
  if (flaw) throw new Refusal("wrong-phase", `That doesn't suit the league's entrants. ${flaw.message}.`);
  requireRoom(league, "amend", LEAGUE_LIMITS.correctionsPerLeague, "amendment");
  return { status: "amend", payload, secret: {} };
}

export function decideCancellation(league: LeagueState): NewLeagueRecord | null {
  if (league.cancelled) return null;
  requireUnfinished(league);
  return { status: "cancel", payload: {}, secret: {} };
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
