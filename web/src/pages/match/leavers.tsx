// How a match stands where several seats move at once or leave.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { RecordOf } from "../../../../packages/match/index.ts";
import { seatsStillIn } from "../../../../packages/match/index.ts";
import { nameOf, say } from "../../describe/wording.ts";
import { serverNow } from "../../platform/api.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { formatCountdown } from "../../platform/time.ts";
import type { Table } from "../../play/table.ts";

const t = wordsOf("matchLeavers");

export function resigning({ match, game }: Table): string | undefined {
  return game.info?.leaving && match.phase === "playing" && seatsStillIn(match).length > 2
    ? t("leaving")
    : undefined;
}

/** That a seat has left, or its own clock while several are running. */
export function Remark({ table: { match }, seat }: { table: Table; seat: number }): ComponentChildren {
  const running = match.active?.filter(({ deadline }) => deadline) ?? [];
  const deadline = running.length > 1 && running.find(({ player }) => player === seat)?.deadline;
  return (
    <>
      {match.left?.includes(seat) && <small class="remark">{t("left")}</small>}
      {deadline && <Clock deadline={deadline} />}
    </>
  );
}

function Clock({ deadline }: { deadline: string }): ComponentChildren {
  const ticks = useSignal(0);
  const left = Date.parse(deadline) - serverNow();
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => ticks.value++, (left % 1000) + 1) : undefined;
    return () => clearTimeout(timer);
  }, [deadline, ticks.value]);
  return (
    <small class="remark" role="timer">
      {formatCountdown(left)}
    </small>
  );
}

function told({ match }: Table, { player, payload }: RecordOf<"leave">): string {
  return say(payload.reason, { name: nameOf(match, player) });
}

/** That this browser's player has left, or that someone has within the last round of moves. */
export function News({ table }: { table: Table }): ComponentChildren {
  const { match, seats, session } = table;
  if (!match.left || match.result) return null;
  const out = seats.length > 0 && seats.every((seat) => match.left?.includes(seat));
  const lately = session.records.value
    .filter(({ status }) => status === "move" || status === "leave")
    .slice(-match.seats.length);
  const own = session.records.value.findLast(
    ({ status, player }) => status === "leave" && seats.includes(player),
  );
  const isLate = own?.status === "leave" && own.payload.reason === "timeout";
  const news = lately.flatMap((record) => (record.status === "leave" ? told(table, record) : []));
  return (
    <p class="muted small news" role="status">
      {out ? t(isLate ? "late" : "watchOn") : news.length > 0 && [...news, say("playOn")].join(" ")}
    </p>
  );
}

export function Departures({ table, ply }: { table: Table; ply: number }): ComponentChildren {
  if (!table.match.left?.length) return null;
  const moves = table.session.line.value?.moves ?? [];
  const between = table.session.records.value.slice(moves[ply - 1]?.number, moves[ply]?.number);
  return between.map(
    (record) =>
      record.status === "leave" && (
        <p key={record.number} class="muted departure">
          {told(table, record)}
        </p>
      ),
  );
}
