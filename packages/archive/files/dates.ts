import { quote } from "../verify/fault.ts";
import { BadFile } from "./bad-file.ts";

/** Epoch milliseconds, or without a zone, what they would be if the clock that was read showed UTC. */
export interface Moment {
  time: number;
  zoned: boolean;
}

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

const DAY = /(\d{4}|\d\d?)([-./])(\d\d?)\2(\d{4}|\d\d?)/;
const TIME = /(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s?([ap]m)?/;
const ZONE = /(?:z|utc|gmt)?(?:([+-])(\d\d?):?(\d\d)?)?/;
const DATE = new RegExp(`^${DAY.source}(?:t|,?\\s+)${TIME.source}\\s?(${ZONE.source})$`, "i");
const OFFSET = new RegExp(`${ZONE.source}$`, "i");

const WAY_OUT = "Write dates like 2026-12-25T14:03:05Z or 25.12.2026 14:03:05.";

export function parseDate(text: string): Moment {
  const [, one = "", mark, two = "", three = "", ...rest] = DATE.exec(text) ?? [];
  const [hours = "", minutes = "", seconds = "00", fraction = "", half, zone = ""] = rest;
  if (!mark) throw new BadFile(`${quote(text)} isn't a date with a time of day. ${WAY_OUT}`);
  const [year = "", month = "", day = ""] = yearMonthDay([one, two, three], mark, text);
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : hours;
  const pad = (part: string | number): string => `${part}`.padStart(2, "0");
  const iso = `${year}-${pad(month)}-${pad(day)}T${pad(hour)}:${minutes}:${seconds}.${fraction.padEnd(3, "0").slice(0, 3)}Z`;
  const date = new Date(iso);
  if (date.toJSON() !== iso) throw new BadFile(`${quote(text)} isn't in the calendar. ${WAY_OUT}`);
  return { time: date.getTime() - offsetIn(zone), zoned: zone !== "" };
}

function yearMonthDay(parts: [string, string, string], mark: string, text: string): string[] {
  const [one, two, three] = parts;
  if (one.length === 4) return parts;
  if (three.length !== 4) throw new BadFile(`${quote(text)} doesn't show which part is the year. ${WAY_OUT}`);
  if (mark === "." || Number(one) > 12 || Number(one) === Number(two)) return [three, two, one];
  if (Number(two) > 12) return [three, one, two];
  throw new BadFile(`${quote(text)} could have the day or the month first. ${WAY_OUT}`);
}

/** In milliseconds east of UTC, from text that ends like `+03:00`. */
function offsetIn(text: string): number {
  const [, sign, hours = 0, minutes = 0] = OFFSET.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

/**
 * Turns what a clock in this zone showed into epoch milliseconds. In the hour that comes twice when clocks go
 * back, it takes the first time that isn't before `notBefore`.
 */
export function zoneReader(timeZone: string): (shown: number, notBefore: number) => number {
  const names = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  const offsetAt = (time: number): number => offsetIn(names.format(time));
  return (shown, notBefore) => {
    const [early, late] = [shown - offsetAt(shown - DAY_MS), shown - offsetAt(shown + DAY_MS)];
    if (early === late) return early;
    const fits = (time: number): boolean => time + offsetAt(time) === shown;
    return fits(late) && (!fits(early) || early < notBefore) ? late : early;
  };
}
