import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { deadlineOf, type Match } from "../../../../packages/match/index.ts";
import { nameOf } from "../../describe/wording.ts";
import { serverNow } from "../../platform/api.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { formatCountdown, formatDate } from "../../platform/time.ts";

const t = wordsOf("matchCountdown");

const URGENT_MS = 15_000;

export default function Countdown({
  match,
  deadline,
  onExpiry,
}: {
  match: Match;
  deadline: string;
  onExpiry(): void;
}): ComponentChildren {
  const ticks = useSignal(0);
  const left = Date.parse(deadline) - serverNow();
  useEffect(() => {
    if (left <= 0) return onExpiry();
    const timer = setTimeout(() => ticks.value++, (left % 1000) + 1);
    return () => clearTimeout(timer);
  }, [deadline, ticks.value]);
  // The deadline includes the reserve, which is the last part of a seat's time.
  const reserves = match.reserves?.map((seconds, index) => {
    const ms = match.turn.includes(index + 1)
      ? Math.min(seconds * 1000, Date.parse(deadlineOf(match, index + 1) ?? deadline) - serverNow())
      : seconds * 1000;
    return `${nameOf(match, index + 1)} ${formatCountdown(ms)}`;
  });
  return (
    <>
      <p
        class={left < URGENT_MS ? "countdown icon clock urgent" : "countdown icon clock"}
        role="timer"
        aria-label={t("left")}
        title={formatDate(deadline)}
      >
        {formatCountdown(left)}
      </p>
      {reserves && (
        <p class="muted small reserves">
          {t("reserves")}: {reserves.join(" · ")}
        </p>
      )}
    </>
  );
}
