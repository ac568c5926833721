import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { requestNews } from "../../../describe/request-news.ts";
import { nameOf, say } from "../../../describe/wording.ts";
import { client } from "../../../platform/api.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { grant, seatFor } from "../../../play/courtesies.ts";
import type { Table } from "../../../play/table.ts";
import { answeringSeat } from "../../../play/undo-request.ts";
import { Action } from "../../../ui/action.tsx";
import { useLoaded } from "../../../ui/loading.tsx";

const t = wordsOf("matchRequests");

/** How far back news is looked for. */
const RECENT = 100;

/** The undo request and the offer of a tie that are open, and what became of the last ones. */
export default function Requests({ table }: { table: Table }): ComponentChildren {
  const { id, match, seats, session, forecast } = table;
  const records = session.records.value.slice(-RECENT);
  const after = Math.max(0, match.last - RECENT);
  // A long log isn't loaded unasked, so its end is read here.
  const tail = useLoaded(
    async (signal) => (after ? (await client.match(id).events({ after, signal })).events : []),
    [],
  );
  const earlier = tail.value?.filter(({ number }) => number < (records[0]?.number ?? match.last + 1)) ?? [];
  const news = requestNews([...earlier, ...records].slice(-RECENT), match, seats);

  const undo = forecast.match.undoRequest && match.undoRequest;
  const moves = match.ply - (undo?.to ?? 0);
  const isOwnUndo = !!undo && seats.includes(undo.player) && !answeringSeat(table, true);
  const answerUndo = (accept: boolean, label: string): ComponentChildren => {
    const seat = (!accept && answeringSeat(table, true)) || answeringSeat(table, accept);
    return seat && button(accept, label, () => table.send({ action: "undo-answer", accept }, seat));
  };

  const tie = forecast.match.tieOffer;
  const isOwnTie = seats.length > 0 && !seats.some((seat) => tie?.awaiting.includes(seat));
  const answerTie = (accept: boolean, label: string): ComponentChildren =>
    seatFor(table, { action: "tie", accept }) &&
    button(accept, label, () => grant(table, { action: "tie", accept }));
  return (
    <>
      {undo && (
        <Request
          text={
            isOwnUndo
              ? t("asked", { moves })
              : say("asksUndo", { name: nameOf(match, undo.player), count: moves })
          }
        >
          {answerUndo(true, t("accept"))}
          {answerUndo(false, t(isOwnUndo ? "withdraw" : "decline"))}
        </Request>
      )}
      {tie && (
        <Request text={isOwnTie ? t("offered") : say("offersTie", { name: nameOf(match, tie.player) })}>
          {answerTie(true, t("acceptTie"))}
          {answerTie(false, t(isOwnTie ? "withdraw" : "decline"))}
        </Request>
      )}
      {news.length > 0 && (
        <p class="note granted" role="status">
          {news.join(" ")}
        </p>
      )}
    </>
  );
}

const TOP_IN_VIEW_PX = 80;

function button(accepts: boolean, label: string, run: () => void): ComponentChildren {
  return (
    <Action class={accepts ? "primary" : ""} run={run}>
      {label}
    </Action>
  );
}

function Request({ text, children }: { text: string; children: ComponentChildren }): ComponentChildren {
  // On a phone it goes where the reader is looking and no control is: at the top, or else under the controls.
  const [onTop] = useState(() => scrollY < TOP_IN_VIEW_PX);
  return (
    <section class={onTop ? "note stack request on-top" : "note stack request"}>
      <p role="alert">{text}</p>
      <div class="row fill">{children}</div>
    </section>
  );
}
