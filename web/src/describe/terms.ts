import type { Clock } from "../../../packages/match/index.ts";
import { wordsOf } from "../platform/i18n.ts";
import { formatDuration } from "../platform/time.ts";

const t = wordsOf("terms");

export function describeClock(clock: Clock | null): string {
  if (!clock) return t("none");
  const [time, reserve] = [formatDuration(clock.secondsPerMove), clock.secondsInReserve];
  return reserve ? t("reserve", { time, reserve: formatDuration(reserve) }) : t("perMove", { time });
}
