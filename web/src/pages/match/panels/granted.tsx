import type { ComponentChildren } from "preact";
import { extensionInWords, type MatchRecord, tieInWords } from "../../../../../packages/match/index.ts";
import { nameOf, say } from "../../../describe/wording.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { formatDuration } from "../../../platform/time.ts";
import { grant, seatFor } from "../../../play/courtesies.ts";
import type { Table } from "../../../play/table.ts";
import { Action } from "../../../ui/action.tsx";

const t = wordsOf("matchGranted");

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
    if (record?.status === "extend")
      return extensionInWords(record, { ...match, writeTime: formatDuration }, say);
    if (record?.status !== "tie" || record.payload.accept) return false;
    const before = recent.filter(({ status }) => status === "tie").at(-2);
    return tieInWords(record, { ...match, tieFrom: before?.player }, say);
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
          <p role="alert">{asked ? say("offersTie", { name: nameOf(match, offer.player) }) : t("offered")}</p>
          <div class="row fill">
            {answer(true, t("accept"))}
            {answer(false, asked ? t("decline") : t("withdraw"))}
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
