import type { ComponentChildren } from "preact";
import type { MatchRecord } from "../../../../../packages/match/index.ts";
import { nameOf } from "../../../describe/wording.ts";
import { translated } from "../../../platform/i18n.ts";
import { formatDuration } from "../../../platform/time.ts";
import { grant, seatFor } from "../../../play/courtesies.ts";
import type { Table } from "../../../play/table.ts";
import { Action } from "../../../ui/action.tsx";

const t = translated({
  en: {
    offers: (name: string) => `${name} offers a draw.`,
    offered: "A draw is on offer. Waiting for an answer: the next move declines it.",
    accept: "Accept the draw",
    decline: "Decline",
    withdraw: "Withdraw",
    noDraw: (name: string) => `${name} declined the draw.`,
    withdrew: (name: string) => `${name} called the draw off.`,
    gave: (name: string, time: string) => `${name} added ${time} to the clock.`,
    host: "The host",
    outage: (time: string) => `The server was down, so ${time} went back on the clock.`,
  },
  ru: {
    offers: (name) => `${name} предлагает ничью.`,
    offered: "Предложена ничья. Ждём ответа: следующий ход означает отказ.",
    accept: "Принять ничью",
    decline: "Отказать",
    withdraw: "Отозвать",
    noDraw: (name) => `${name} отказывается от ничьей.`,
    withdrew: (name) => `${name} отзывает согласие на ничью.`,
    gave: (name, time) => `${name} добавляет время: ${time}.`,
    host: "Создатель",
    outage: (time) => `Сервер не работал, поэтому время возвращено: ${time}.`,
  },
});

/** The offer of a tie that is open, and what was granted or declined since the last move. */
export default function Granted({ table }: { table: Table }): ComponentChildren {
  const { match, seats, session } = table;
  const offer = table.forecast.match.tieOffer;
  const recent = session.records.value.filter(({ number }) => number > match.lastChange);
  const notes = ["tie", "extend"].flatMap(
    (kind) => inWords(recent.findLast(({ status }) => status === kind)) || [],
  );
  const asked = seats.length === 0 || seats.some((seat) => offer?.awaiting.includes(seat));

  function inWords(record: MatchRecord | undefined): string | false {
    const name = record?.player ? nameOf(match, record.player) : t.host;
    if (record?.status === "tie") {
      const before = recent.filter(({ status }) => status === "tie").at(-2);
      return !record.payload.accept && (before?.player === record.player ? t.withdrew : t.noDraw)(name);
    }
    if (record?.status !== "extend") return false;
    const time = formatDuration(Math.ceil(record.payload.seconds));
    return record.payload.by === "outage" ? t.outage(time) : t.gave(name, time);
  }
  const answer = (accept: boolean, label: string): ComponentChildren =>
    seatFor(table, { action: "tie", accept }) && (
      <Action class={accept ? "primary" : ""} run={() => grant(table, { action: "tie", accept })}>
        {label}
      </Action>
    );
  return (
    <>
      {offer && (
        <section class="note stack request">
          <p role="alert">{asked ? t.offers(nameOf(match, offer.player)) : t.offered}</p>
          <div class="row fill">
            {answer(true, t.accept)}
            {answer(false, asked ? t.decline : t.withdraw)}
          </div>
        </section>
      )}
      {notes.length > 0 && (
        <p class="note granted" role="status">
          {notes.join(" ")}
        </p>
      )}
    </>
  );
}
