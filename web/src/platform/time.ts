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

export function formatDate(date: string): string {
  const regional = navigator.languages.find((tag) => new RegExp(`^${reader.language}-[A-Z]{2}$`).test(tag));
  return new Date(date).toLocaleString(regional ?? reader.language, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}
