import type { Clock } from "../../../packages/match/index.ts";
import { translated } from "../platform/i18n.ts";
import { formatDuration } from "../platform/time.ts";

const t = translated({
  en: { perMove: "per move", reserve: "in reserve", none: "no clock" },
  ru: { perMove: "на ход", reserve: "в запасе", none: "без часов" },
});

export function describeClock(clock: Clock | null): string {
  if (!clock) return t.none;
  const reserve = clock.secondsInReserve ? `, ${formatDuration(clock.secondsInReserve)} ${t.reserve}` : "";
  return `${formatDuration(clock.secondsPerMove)} ${t.perMove}${reserve}`;
}
