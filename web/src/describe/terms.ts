import type { Clock } from "../../../packages/match/index.ts";
import { wordsOf } from "../platform/i18n.ts";
import { formatDuration } from "../platform/time.ts";

const t = wordsOf("terms");

export function describeClock(clock: Clock | null): string {
  if (!clock) return t("none");
  const reserve = clock.secondsInReserve ? `, ${formatDuration(clock.secondsInReserve)} ${t("reserve")}` : "";
  return `${formatDuration(clock.secondsPerMove)} ${t("perMove")}${reserve}`;
}
