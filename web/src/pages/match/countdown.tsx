import type { ComponentChildren } from "preact";
import { calendarOf, type Match, reserveAt, whenRunning } from "../../../../packages/match/index.ts";
import { describeDaysOff } from "../../describe/terms.ts";
import { nameOf } from "../../describe/wording.ts";
import { serverNow } from "../../platform/api.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { formatCountdown, formatDate } from "../../platform/time.ts";
import { useTimeLeft } from "../../ui/time-left.ts";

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
  const left = useTimeLeft(deadline, onExpiry);
  const [now, calendar] = [serverNow(), calendarOf(match.clock)];
  const reserves = match.reserves?.map(
    (_, index) =>
      `${nameOf(match, index + 1)} ${formatCountdown(reserveAt(match, index + 1, now, calendar) * 1000)}`,
  );
  const resumes = whenRunning(calendar, now);
  const daysOff = resumes > now ? "stopped" : "until";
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
      {(reserves || match.clock?.daysOff) && (
        <div class="muted small reserves">
          {match.clock?.daysOff && (
            <p title={describeDaysOff(match.clock)}>
              {t(daysOff, { date: formatDate(daysOff === "stopped" ? resumes : deadline, "short") })}
            </p>
          )}
          {reserves && (
            <p>
              {t("reserves")}: {reserves.join(" · ")}
            </p>
          )}
        </div>
      )}
    </>
  );
}
