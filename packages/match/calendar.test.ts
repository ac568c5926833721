import fc from "fast-check";
import { expect, it } from "vitest";
import { calendarOf, whenRunning } from "./calendar.ts";
import { afterMinutes, minutesBetween } from "./testing/minutes.ts";
import { WEEKDAYS } from "./vocabulary.ts";

const [MINUTE, DAY] = [60_000, 86_400_000];

/** Each with days on which its clocks change. In Havana, Santiago and Beirut they do so at midnight. */
const ZONES = {
  "Europe/Berlin": ["2027-03-28", "2027-10-31"],
  "America/New_York": ["2027-03-14", "2027-11-07"],
  "America/St_Johns": ["2027-03-14", "2027-11-07"],
  "America/Havana": ["2027-03-14", "2027-11-07"],
  "America/Santiago": ["2027-04-04", "2027-09-05"],
  "Asia/Beirut": ["2027-03-28", "2027-10-31"],
  "Australia/Adelaide": ["2027-04-04", "2027-10-03"],
  "Australia/Lord_Howe": ["2027-04-04", "2027-10-03"],
  "Pacific/Chatham": ["2027-04-04", "2027-09-26"],
  "Asia/Kolkata": ["2028-01-01"],
  "Asia/Kathmandu": ["2028-02-29"],
  "Pacific/Kiritimati": ["2027-06-01"],
  "Pacific/Pago_Pago": ["2027-06-01"],
};

const cases = (days) =>
  fc.record({
    around: fc.constantFrom(...days.map(Date.parse)),
    weekdays: fc.subarray([...WEEKDAYS], { maxLength: 4 }),
    dates: fc.subarray([-2, -1, 0, 1, 2]),
    // Whole quarters of an hour land on midnights.
    start: fc.oneof(
      fc.integer({ min: -3000, max: 1500 }),
      fc.integer({ min: -200, max: 100 }).map((n) => 15 * n),
    ),
    minutes: fc.oneof(fc.integer({ min: -2000, max: 3000 }), fc.constantFrom(-1440, 1, 1440, 2880)),
  });

it.each(Object.entries(ZONES))("counts as a minute-by-minute count does in %s", (timeZone, days) => {
  const property = fc.property(cases(days), ({ around, weekdays, dates, start, minutes }) => {
    const daysOff = [...weekdays, ...dates.map((day) => new Date(around + day * DAY).toJSON().slice(0, 10))];
    const [clock, from] = [{ secondsPerMove: 1, daysOff, timeZone }, around + start * MINUTE];
    const to = from + Math.abs(minutes) * MINUTE;
    const calendar = calendarOf(clock);
    expect(calendar.later(from, minutes * MINUTE)).toBe(afterMinutes(clock, from, minutes));
    expect(calendar.between(from, to)).toBe(minutesBetween(clock, from, to) * MINUTE);
  });
  fc.assert(property, { seed: 26, numRuns: 25 });
});

it("keeps the milliseconds, and says when a day off ends", () => {
  const calendar = calendarOf({ secondsPerMove: 1, daysOff: ["sat", "sun"], timeZone: "Europe/Berlin" });
  const [friday, sunday, monday] = ["08T22:59:59.750", "10T12:00", "10T23:00"].map((at) =>
    Date.parse(`2027-01-${at}Z`),
  );
  expect(calendar.later(friday, 1000)).toBe(monday + 750);
  expect([friday, sunday, monday].map((time) => whenRunning(calendar, time))).toEqual([
    friday,
    monday,
    monday,
  ]);
});
