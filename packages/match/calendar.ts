import type { Clock } from "./records.ts";
import { WEEKDAYS } from "./vocabulary.ts";

const DAY = 86_400_000;
/** Every zone's midnight falls on a quarter of an hour. */
const QUARTER = 900_000;
const MOST_REMEMBERED = 20_000;

/** Counts the time in which clocks run. Moments are in epoch milliseconds. */
export interface Calendar {
  /** The moment at which a clock has run for `ms` since `from`. A negative `ms` counts back. */
  later(from: number, ms: number): number;
  /** For how long a clock runs from one moment to a later one. */
  between(from: number, to: number): number;
}

export const EVERY_DAY: Calendar = {
  later: (from, ms) => from + ms,
  between: (from, to) => Math.max(0, to - from),
};

/** A clock's calendar, by this machine's zone data. Days are numbered from 1 January 1970, a Thursday. */
export function calendarOf(clock: Clock | null): Calendar {
  if (!clock?.daysOff) return EVERY_DAY;
  const { daysOff, timeZone = "UTC" } = clock;
  const dates = daysOff.map((entry) => Date.parse(entry) / DAY);
  const isOff = (day: number): boolean =>
    dates.includes(day) || daysOff.includes(WEEKDAYS.at((day + 3) % 7) ?? "");

  /** How much of a day is off between two moments, in either order. */
  function offIn(day: number, a: number, b: number): number {
    if (!isOff(day)) return 0;
    const [start, end] = [startOf(day, timeZone), startOf(day + 1, timeZone)];
    return Math.max(0, Math.min(end, Math.max(a, b)) - Math.max(start, Math.min(a, b)));
  }

  // No zone is a day away from UTC, so each loop needs only a day's margin.
  return {
    later(from, ms) {
      const way = ms < 0 ? -1 : 1;
      let end = from + ms;
      for (let day = dayOf(from) - way; way * (day - dayOf(end)) <= 1; day += way)
        if (offIn(day, from, end) > 0) end += way * offIn(day, from, way * Number.POSITIVE_INFINITY);
      return end;
    },
    between(from, to) {
      if (to <= from) return 0;
      let ms = to - from;
      for (let day = dayOf(from) - 1; day <= dayOf(to) + 1; day++) ms -= offIn(day, from, to);
      return ms;
    },
  };
}

/** The moment itself, or the end of the days off that it falls in. */
export function whenRunning(calendar: Calendar, time: number): number {
  return calendar.later(time, 1) - 1;
}

/** Whether this machine knows a zone, which another that shares its store may not. */
export function isTimeZone(timeZone: string): boolean {
  try {
    return !!new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    return false;
  }
}

function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

const formats = new Map<string, Intl.DateTimeFormat>();
const starts = new Map<string, number>();

/** A day's first moment in a zone. It is searched for, since summer time may skip a midnight or repeat one. */
function startOf(day: number, timeZone: string): number {
  const key = `${day} ${timeZone}`;
  const known = starts.get(key);
  if (known !== undefined) return known;
  if (starts.size >= MOST_REMEMBERED) starts.clear();
  const format = formatFor(timeZone.toLowerCase());
  let [early, late] = [(day - 1) * DAY, (day + 1) * DAY];
  while (late - early > QUARTER) {
    const middle = early + Math.floor((late - early) / QUARTER / 2) * QUARTER;
    if (Date.parse(`${format.format(middle)} UTC`) < day * DAY) early = middle;
    else late = middle;
  }
  starts.set(key, late);
  return late;
}

/** A match must go on even where its zone is unknown, so there it counts in UTC. */
function formatFor(zone: string): Intl.DateTimeFormat {
  const known = formats.get(zone);
  if (known) return known;
  const format = new Intl.DateTimeFormat("en-US", { timeZone: isTimeZone(zone) ? zone : "UTC" });
  formats.set(zone, format);
  return format;
}
