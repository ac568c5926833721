import { DateTime } from "luxon";
import { quote } from "../verify/fault.ts";
import { BadFile } from "./bad-file.ts";

/** Epoch milliseconds, or without a zone, what they would be if the clock that was read showed UTC. */
export interface Moment {
  time: number;
  zoned: boolean;
}

const UTC = { locale: "en-US", zone: "utc" };
const DAYS = ["yyyy-M-d", "yyyy/M/d", "yyyy.M.d", "d.M.yyyy", "d/M/yyyy", "M/d/yyyy", "d-M-yyyy", "M-d-yyyy"];
const FORMATS = DAYS.flatMap((day) => [`${day} H:mm`, `${day} h:mma`]).map((format) =>
  DateTime.buildFormatParser(format, UTC),
);
const PARTS =
  /^([\d./-]+)(?:t|,?\s+)(\d\d?:\d\d)(?::([0-5]\d)(?:[.,](\d{1,3})\d*)?)?\s?([ap]m)?\s?((?:z|utc|gmt)?(?:([+-]\d\d?):?(\d\d)?)?)$/i;

/** Trying every format is slow, and the records of a long log come many to a minute. */
let latest = { minute: "", dates: [] as DateTime[] };

export function parseDate(text: string): Moment {
  const refusal = (cause: string): BadFile =>
    new BadFile(`${quote(text)} ${cause}. Write dates like 2026-12-25T14:03:05Z or 25.12.2026 14:03:05.`);
  const [, day, clock, seconds = 0, fraction = "", half = "", zone, hours = "+0", minutes = "00"] =
    PARTS.exec(text) ?? [];
  if (!day) throw refusal("isn't a date with a time of day");
  if (!/\d{4}/.test(day)) throw refusal("doesn't show which part is the year");
  const minute = `${day} ${clock}${half}`;
  if (minute !== latest.minute) {
    latest = { minute, dates: FORMATS.map((format) => DateTime.fromFormatParser(minute, format, UTC)) };
  }
  const [date, other = date] = latest.dates.filter(({ isValid }) => isValid);
  if (!date) throw refusal("isn't in the calendar");
  if (other?.month !== date.month) throw refusal("could have the day or the month first");
  const start = date.setZone(`utc${hours}:${minutes}`, { keepLocalTime: true }).toMillis();
  return { time: start + Number(`${seconds}${fraction.padEnd(3, "0")}`), zoned: zone !== "" };
}

/**
 * Turns what a clock in this zone showed into epoch milliseconds. In the hour that comes twice when clocks go
 * back, it takes the first time that isn't before `notBefore`.
 */
export function inZone(zone: string, shown: number, notBefore: number): number {
  const local = DateTime.fromMillis(shown, UTC).setZone(zone, { keepLocalTime: true });
  const times = local.getPossibleOffsets().map(Number);
  return Math.min(...times) < notBefore ? Math.max(...times) : Math.min(...times);
}
