import { type Command, Option } from "commander";
import type { Clock } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { collectList } from "../../options.ts";
import { parseDuration } from "./terms.ts";

export interface ClockFlags {
  clock?: number;
  joinWithin?: number | undefined;
  startWithin?: number | undefined;
  reserve?: number | undefined;
  daysOff?: string[] | undefined;
  timeZone?: string | undefined;
}

/** Adds those that go with `--clock`. */
export function withClockFlags(command: Command): Command {
  return clockFlags().reduce((flagged, option) => flagged.addOption(option), command);
}

function clockFlags(): Option[] {
  return [
    new Option("--join-within <time>", "the time to take a seat").argParser(parseDuration),
    new Option("--start-within <time>", "the time for each seat's first move").argParser(parseDuration),
    new Option("--reserve <time>", "each seat's time for moves that run over").argParser(parseDuration),
    new Option("--days-off <list>", "when no clock runs, such as sat,sun,2027-01-07").argParser(collectList),
    new Option("--time-zone <zone>", "of the days off, such as Europe/Berlin; by default this machine's"),
  ];
}

export function clockOf(flags: ClockFlags & { clock: number }): Clock {
  const { clock, joinWithin, startWithin, reserve, daysOff, timeZone } = flags;
  if (timeZone && !daysOff) throw new Failure("--time-zone needs --days-off too.");
  return {
    secondsPerMove: clock,
    secondsToJoin: joinWithin,
    secondsToStart: startWithin,
    secondsInReserve: reserve,
    daysOff,
    timeZone: daysOff && (timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone),
  };
}

/** The zone may have been assumed, so it is shown. */
export function daysOffLines(clock: Clock | null): string[] {
  return clock?.daysOff ? [`Days off: ${clock.daysOff.join(", ")}, in ${clock.timeZone}.`] : [];
}

export function clockIfAny(flags: ClockFlags): Clock | undefined {
  if (flags.clock) return clockOf({ ...flags, clock: flags.clock });
  const stray = clockFlags().find((option) => option.attributeName() in flags);
  if (stray) throw new Failure(`${stray.long} needs --clock too.`);
  return undefined;
}
