import { WEEKDAYS } from "../../../packages/match/index.ts";
import { reader } from "./i18n.ts";

const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
  ["second", 1],
] as const;

/** The two largest units, such as "2 days 3 hr". */
export function formatDuration(seconds: number): string {
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  return UNITS.slice(largest, largest + 2)
    .flatMap(([unit, size], index) => {
      const count = Math.floor((index ? seconds % (UNITS[largest]?.[1] ?? 1) : seconds) / size);
      return count ? count.toLocaleString(reader.language, { style: "unit", unit }) : [];
    })
    .join(" ");
}

/** Minutes and seconds in the last hour, and a duration before it. */
export function formatCountdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return seconds >= 3_600
    ? formatDuration(seconds)
    : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

function locale(): string {
  const regional = navigator.languages.find((tag) => new RegExp(`^${reader.language}-[A-Z]{2}$`).test(tag));
  return regional ?? reader.language;
}

/** A weekday or a date, as a clock's `daysOff` has it. */
export function formatDayOff(day: string): string {
  // 2024 began on a Monday.
  const isWeekly = WEEKDAYS.includes(day);
  const time = isWeekly ? Date.UTC(2024, 0, 1 + WEEKDAYS.indexOf(day)) : Date.parse(day);
  const year = day.startsWith(`${new Date().getFullYear()}`) ? undefined : "numeric";
  const parts = isWeekly
    ? ({ weekday: "short" } as const)
    : ({ day: "numeric", month: "short", year } as const);
  return new Date(time).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}

export function formatDate(date: string | number, weekday?: "short"): string {
  return new Date(date).toLocaleString(locale(), {
    weekday,
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}
