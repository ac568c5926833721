import type { Clock } from "../../../packages/match/index.ts";
import { translated } from "../platform/i18n.ts";
import { formatDuration } from "../platform/time.ts";

const t = translated({
  en: { perMove: "per move", none: "no clock" },
  ru: { perMove: "на ход", none: "без часов" },
});

export function describeClock(clock: Clock | null): string {
  return clock ? `${formatDuration(clock.secondsPerMove)} ${t.perMove}` : t.none;
}
