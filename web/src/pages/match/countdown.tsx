import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { serverNow } from "../../platform/api.ts";
import { translated } from "../../platform/i18n.ts";
import { formatCountdown, formatDate } from "../../platform/time.ts";

const t = translated({ en: { left: "Time left" }, ru: { left: "Осталось" } });

const URGENT_MS = 15_000;

export default function Countdown({
  deadline,
  onExpiry,
}: {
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
  return (
    <p
      class={left < URGENT_MS ? "countdown icon clock urgent" : "countdown icon clock"}
      role="timer"
      aria-label={t.left}
      title={formatDate(deadline)}
    >
      {formatCountdown(left)}
    </p>
  );
}
