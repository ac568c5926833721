import type { ComponentChildren } from "preact";
import { wordsOf } from "../platform/i18n.ts";
import { formatDate, formatDuration } from "../platform/time.ts";
import { Action } from "./action.tsx";

const t = wordsOf("matchGiveTime");

const HOUR = 3_600;
const DAY = 24 * HOUR;

interface GiftsProps {
  /** Null if nobody can be given time now. */
  deadline: string | null;
  secondsPerMove: number;
  give(seconds: number): unknown;
}

/** The amounts of time that suit a clock. */
export function Gifts({ deadline, secondsPerMove, give }: GiftsProps): ComponentChildren {
  if (!deadline) return <p>{t("late")}</p>;
  const amounts = secondsPerMove < HOUR ? [60, 300, HOUR] : [HOUR, DAY, 3 * DAY, 7 * DAY];
  return (
    <>
      <p>{t("until", { date: formatDate(deadline) })}</p>
      <div class="row fill">
        {amounts.map((seconds) => (
          <Action key={seconds} run={() => give(seconds)}>
            +{formatDuration(seconds)}
          </Action>
        ))}
      </div>
    </>
  );
}
