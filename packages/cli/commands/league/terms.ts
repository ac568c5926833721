import {
  type Clock,
  defaultLeagueClock,
  type League,
  type LeagueChanges,
  type SystemName,
} from "../../../match/index.ts";
import { type ClockFlags, clockOf } from "../playing/clock.ts";
import { connect } from "../playing/connect.ts";
import type { Flags } from "../playing/flags.ts";
import { type Options, withLists } from "../playing/terms.ts";

export interface TermsFlags extends Flags, ClockFlags {
  title?: string;
  game?: string;
  signUp?: boolean;
  system?: SystemName;
  legs?: number;
  rounds?: number;
  atOnce?: boolean;
}

/** The API replaces the options and the clock whole, so what the flags leave out of them is taken from the league. */
export async function changesOf(
  league: League,
  server: string,
  sent: Options | undefined,
  flags: TermsFlags,
): Promise<LeagueChanges> {
  const { title, game: type, system, legs, rounds, atOnce, signUp } = flags;
  const game = (await connect(server)).games.find((one) => one.type === (type ?? league.type));
  const kept = !type || type === league.type ? league.options : {};
  const options =
    Object.keys(sent ?? {}).length > 0
      ? { ...kept, ...withLists({ ...sent }, game?.options ?? {}) }
      : undefined;
  return {
    title,
    type,
    options,
    clock: changedClock(league.clock, flags),
    system,
    legs,
    rounds,
    atOnce,
    signUp,
  };
}

/** A time that followed from the time for a move goes on doing so. */
function changedClock(old: Clock, flags: ClockFlags): Clock | undefined {
  const { clock, joinWithin, startWithin, reserve, daysOff = old.daysOff, timeZone } = flags;
  if (!(clock ?? joinWithin ?? startWithin ?? reserve ?? flags.daysOff ?? timeZone)) return undefined;
  const { secondsPerMove, secondsToJoin, secondsToStart } = old;
  const usual = defaultLeagueClock({ secondsPerMove });
  return clockOf({
    clock: clock ?? secondsPerMove,
    joinWithin: joinWithin ?? (secondsToJoin === usual.secondsToJoin ? undefined : secondsToJoin),
    startWithin: startWithin ?? (secondsToStart === secondsToJoin ? undefined : secondsToStart),
    reserve: reserve ?? old.secondsInReserve,
    daysOff: daysOff?.length ? daysOff : undefined,
    timeZone: timeZone ?? (daysOff?.length ? old.timeZone : undefined),
  });
}
