import pLimit from "p-limit";
import { allEnded } from "../log/all-ended.ts";
import { RecordDamaged } from "../log/errors.ts";
import { Refusal, type Result } from "../match/index.ts";
import {
  callOffFixture,
  deriveMatchId,
  type Holder,
  handOverSeat,
  type Referee,
  startFixture,
} from "../referee/index.ts";
import type { Leagues } from "./kind.ts";
import { type Owed, owed } from "./owed.ts";
import { type Pair, scheduleOf } from "./pairing/schedule.ts";
import type { NewLeagueRecord } from "./records.ts";
import { standingsOf } from "./standings.ts";
import { type FixtureState, type LeagueState, participants } from "./state.ts";

const AT_ONCE = 8;

/** How a fixture ends whose match is gone. */
export const NO_RESULT: Result = { winner: null, reason: "cancelled" };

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
export async function recordResults(core: Leagues, id: string, byMatch: Map<string, Result>): Promise<void> {
  const decide = ({ fixtures }: LeagueState): NewLeagueRecord | null => {
    const results = fixtures.flatMap(({ match, ended }, fixture) => {
      const result = !ended && match && byMatch.get(match);
      return result ? [{ fixture, result }] : [];
    });
    return results.length > 0 ? { status: "results", payload: { results }, secret: {} } : null;
  };
  // A whole round can end at one deadline.
  await core.leagues.inTurn(`${id} results`, () => core.leagues.change(id, decide));
}

/** Starts the running fixtures whose matches were never stored, as in a backup that was made while a round opened. */
export async function mendFixtures(core: Leagues, league: LeagueState): Promise<void> {
  const running = league.fixtures.filter(({ round, ended }) => !ended && round <= league.opened);
  const missing = await pLimit(AT_ONCE).map(running, async (fixture) => {
    const { match } = fixture;
    return !match || core.matches.remembered(match) || (await core.store.log.last(match)) > 0 ? [] : fixture;
  });
  await startFixtures(core, league, missing.flat());
}

function startFixtures(core: Leagues, league: LeagueState, fixtures: FixtureState[]): Promise<void> {
  const { type, options, clock } = league.terms;
  return forEachMatch(fixtures, (match, pair) => {
    const holders = pair.map((entrant) => holderOf(league, entrant));
    return startFixture(core, match, { type, options, clock, league: league.id }, holders).catch(unlessGone);
  });
}

async function takeStep(core: Leagues, league: LeagueState, owing: Owed): Promise<unknown> {
  const { id } = league;
  switch (owing.step) {
    case "open": {
      await startFixtures(core, league, owing.fixtures);
      return core.leagues.change(id, ({ opened }) =>
        opened < league.paired ? { status: "open", payload: {}, secret: {} } : null,
      );
    }
    case "call-off": {
      const results = new Map<string, Result>();
      await forEachMatch(owing.fixtures, async (match) =>
        results.set(match, (await callOffFixture(core, match).catch(unlessGone)) ?? NO_RESULT),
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
      return core.leagues.change(id, (latest) => nextRound(core, latest));
  }
}

async function nextRound(core: Leagues, league: LeagueState): Promise<NewLeagueRecord | null> {
  const step = owed(league)?.step;
  if (step !== "pair" && step !== "finish") return null;
  const pairs = step === "pair" && (await pairsOf(core, league));
  if (!pairs) return { status: "finish", payload: {}, secret: {} };
  const fixtures = pairs.map((entrants, index) => {
    const isPlayed =
      entrants.length === 2 && !entrants.some((entrant) => league.entrants[entrant - 1]?.withdrawn);
    // From a secret, so that nobody can make a match with that id first.
    const match = isPlayed
      ? deriveMatchId(league.secrets.seed, `fixture:${league.fixtures.length + index}`)
      : null;
    return { match, entrants };
  });
  return { status: "pair", payload: { fixtures }, secret: {} };
}

async function pairsOf({ searches, asker }: Referee, league: LeagueState): Promise<Pair[] | null> {
  const { terms, paired, entrants, fixtures } = league;
  if (terms.system !== "swiss") return scheduleOf(terms, participants(league))[paired] ?? null;
  // Loaded on demand, to keep the matching out of a Lambda's cold start.
  const { swissRound } = await import("./pairing/swiss.ts");
  const table = standingsOf("swiss", participants(league), fixtures);
  return searches.run(
    swissRound(
      table.filter(({ entrant }) => !entrants[entrant - 1]?.withdrawn),
      fixtures,
    ),
    asker,
  );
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
