import type { ComponentChildren } from "preact";
import { wordsOf } from "../../../platform/i18n.ts";
import { formatDate, formatDuration } from "../../../platform/time.ts";
import { grant, seatFor } from "../../../play/courtesies.ts";
import type { Table } from "../../../play/table.ts";
import { Action } from "../../../ui/action.tsx";

const t = wordsOf("matchGiveTime");

const HOUR = 3_600;
const DAY = 24 * HOUR;

export default function GiveTime({ table, onDone }: { table: Table; onDone(): void }): ComponentChildren {
  const { deadline, clock } = table.match;
  if (!deadline || seatFor(table, { action: "extend", seconds: 1 }) === undefined) return <p>{t("late")}</p>;
  const amounts = (clock?.secondsPerMove ?? 0) < HOUR ? [60, 300, HOUR] : [HOUR, DAY, 3 * DAY, 7 * DAY];
  function give(seconds: number): void {
    grant(table, { action: "extend", seconds });
    onDone();
  }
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
