import type { Clock } from "../../../packages/match/index.ts";
import { wordsOf } from "../platform/i18n.ts";
import { formatDayOff, formatDuration } from "../platform/time.ts";

const t = wordsOf("terms");

const DAY_MS = 86_400_000;

export function describeClock(clock: Clock | null): string {
  if (!clock) return t("none");
  const [time, reserve] = [formatDuration(clock.secondsPerMove), clock.secondsInReserve];
  const pace = reserve ? t("reserve", { time, reserve: formatDuration(reserve) }) : t("perMove", { time });
  return clock.daysOff ? `${pace}. ${describeDaysOff(clock)}` : pace;
}

export function describeDaysOff({ daysOff = [], timeZone = "" }: Clock): string {
  // By then a date is over in every zone.
  const coming = daysOff.filter((day) => !(Date.parse(day) < Date.now() - 2 * DAY_MS));
  return t("daysOff", {
    days: (coming.length > 0 ? coming : daysOff).map(formatDayOff).join(", "),
    zone: timeZone,
  });
}
