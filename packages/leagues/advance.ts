import pLimit from "p-limit";
import { allEnded } from "../log/all-ended.ts";
import { RecordDamaged } from "../log/errors.ts";
import { firstOf, type Match, notJoined, Refusal, type Result } from "../match/index.ts";
import type { Pair } from "../match/systems/index.ts";
import { callOffFixture, deriveMatchId, type Holder, handOverSeat, startFixture } from "../referee/index.ts";
import { lotOf } from "./credentials.ts";
import type { Leagues } from "./kind.ts";
import { type Owed, owed } from "./owed.ts";
import type { NewLeagueRecord } from "./records.ts";
import { type FixtureState, type LeagueState, seasonOf, systemOf } from "./state.ts";
import { meetsAgain } from "./terms.ts";

const AT_ONCE = 8;

interface Ending {
  result: Result;
  /** The seats that were never taken in time. */
  absent?: number[];
}

/** How a fixture's match ended. One that is gone, or is about to be removed unfinished, has no winner. */
export function endingOf(match: Match | null | undefined): Ending {
  if (!match?.result) return { result: { winner: null, reason: "cancelled" } };
  const absent = match.result.reason === "timeout" ? notJoined(match) : [];
  return { result: match.result, ...(absent.length > 0 && { absent }) };
}

/**
 * Does what a league owes, a step at a time. False if the time ran out first. Any number of processes may do so at
 * once: a step's work on matches is harmless to repeat, and its record is appended only if it is still owed.
 */
export async function advance(core: Leagues, id: string, hasTime: () => boolean): Promise<boolean> {
  for (let first = true; ; first = false) {
    const done = await core.leagues.inTurn(`${id} step`, async () => {
      const league = await core.leagues.load(id);
      const owing = league && owed(league);
      if (!owing) return true;
      // One step is always taken, so that no budget is too short to get on.
      if (!first && !hasTime()) return false;
      await takeStep(core, league, owing);
      return null;
    });
    if (done !== null) return done;
  }
}

/** Adds how matches ended to their league's log, unless it is there already. */
export async function recordResults(core: Leagues, id: string, byMatch: Map<string, Ending>): Promise<void> {
  const decide = ({ fixtures }: LeagueState): NewLeagueRecord | null => {
    const results = fixtures.flatMap(({ match, ended }, fixture) => {
      const ending = !ended && match && byMatch.get(match);
      return ending ? [{ fixture, ...ending }] : [];
    });
    return results.length > 0 ? { status: "results", payload: { results }, secret: {} } : null;
  };
  // A whole round can end at one deadline.
  await core.leagues.inTurn(`${id} results`, () => core.leagues.change(id, decide));
}

/** Starts the running fixtures whose matches were never stored, as in a backup that was made while a round opened. */
export async function mendFixtures(core: Leagues, league: LeagueState): Promise<void> {
  const running = league.fixtures.slice(0, league.opened).filter(({ ended }) => !ended);
  const missing = await pLimit(AT_ONCE).map(running, async (fixture) => {
    const { match } = fixture;
    return !match || core.matches.remembered(match) || (await core.store.log.last(match)) > 0 ? [] : fixture;
  });
  await startFixtures(core, league, missing.flat());
}

function startFixtures(core: Leagues, league: LeagueState, fixtures: FixtureState[]): Promise<void> {
  const { type, clock } = league.terms;
  return forEachMatch(fixtures, (match, pair) => {
    const holders = pair.map((entrant) => holderOf(league, entrant));
    const options = optionsFor(league, pair);
    return startFixture(core, match, { type, options, clock, league: league.id }, holders).catch(unlessGone);
  });
}

/** Where two may meet again with the seats swapped, one lot serves all their matches, so that the first move changes sides. */
function optionsFor(league: LeagueState, pair: Pair): object {
  const { edition, terms } = league;
  if (edition === 1 || !meetsAgain(terms) || firstOf(terms.options, 2) !== "random") return terms.options;
  return { ...terms.options, first: lotOf(league)(`first ${pair.toSorted()}`) < 0.5 ? 1 : 2 };
}

async function takeStep(core: Leagues, league: LeagueState, owing: Owed): Promise<unknown> {
  const { id } = league;
  switch (owing.step) {
    case "open": {
      await startFixtures(core, league, owing.fixtures);
      return core.leagues.change(id, ({ opened }) =>
        opened < league.fixtures.length ? { status: "open", payload: {}, secret: {} } : null,
      );
    }
    case "call-off": {
      const results = new Map<string, Ending>();
      await forEachMatch(owing.fixtures, async (match) =>
        results.set(match, endingOf(await callOffFixture(core, match).catch(unlessGone))),
      );
      return recordResults(core, id, results);
    }
    case "reseat": {
      const { entrant, invitation } = owing.entrant;
      const holderNow = async (): Promise<Holder> => holderOf(await core.leagues.require(id), entrant);
      await forEachMatch(owing.fixtures, (match, pair) =>
        handOverSeat(core, match, pair.indexOf(entrant) + 1, holderNow).catch(unlessRefused),
      );
      // After another takeover meanwhile, it is all to do again.
      return core.leagues.change(id, ({ entrants }) => {
        const now = entrants[entrant - 1];
        const same =
          now?.invitation?.issued === invitation?.issued && now?.invitation?.used === invitation?.used;
        return now?.moving && same ? { status: "reseated", payload: { entrant }, secret: {} } : null;
      });
    }
    default:
      return core.leagues.change(id, (latest) => nextRecord(core, latest));
  }
}

/** The steps that touch no match. */
async function nextRecord(
  { searches, asker }: Leagues,
  league: LeagueState,
): Promise<NewLeagueRecord | null> {
  const owing = owed(league);
  if (owing?.step === "withdraw")
    return { status: "withdraw", payload: { entrant: owing.entrant, absent: true }, secret: {} };
  if (owing?.step !== "pair" && owing?.step !== "finish") return null;
  const pairings =
    owing.step === "pair"
      ? await searches.run(await systemOf(league).pair(seasonOf(league), lotOf(league)), asker)
      : [];
  if (pairings.length === 0) return { status: "finish", payload: {}, secret: {} };
  const fixtures = pairings.map((pairing, index) => {
    const { entrants } = pairing;
    const isPlayed =
      entrants.length === 2 && !entrants.some((entrant) => league.entrants[entrant - 1]?.withdrawn);
    // From a secret, so that nobody can make a match with that id first.
    const match = isPlayed ? deriveMatchId(league.seed, `fixture:${league.fixtures.length + index}`) : null;
    return { ...pairing, match };
  });
  return { status: "pair", payload: { fixtures }, secret: {} };
}

function holderOf({ entrants }: LeagueState, entrant: number): Holder {
  const { name, holder } = entrants[entrant - 1] ?? {};
  if (!holder) throw new Error(`Entrant ${entrant} was paired without having joined.`);
  return { profile: holder.profile, label: { name, kind: holder.kind } };
}

function forEachMatch(
  fixtures: FixtureState[],
  work: (match: string, pair: Pair) => Promise<unknown>,
): Promise<void> {
  const limit = pLimit(AT_ONCE);
  return allEnded(fixtures.map(({ match, entrants }) => limit(() => match && work(match, entrants))));
}

/** A match that was removed or is damaged mustn't hold up the league. */
function unlessGone(error: unknown): null {
  if (error instanceof RecordDamaged || (error instanceof Refusal && error.code === "not-found")) return null;
  throw error;
}

/** A seat that can't change hands is left out of a takeover. One that only this process can't change is tried again. */
function unlessRefused(error: unknown): null {
  const mayPass = ["rate-limited", "game-unavailable", "format-unsupported"];
  return error instanceof Refusal && !mayPass.includes(error.code) ? null : unlessGone(error);
}
