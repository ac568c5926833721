import type { ComponentChildren } from "preact";
import { NO_SEAT } from "../../../../packages/match/index.ts";
import { isFreeform } from "../../describe/game-info.ts";
import { headline, nameOf, titleOf } from "../../describe/wording.ts";
import { translated } from "../../platform/i18n.ts";
import { isBetweenPeople } from "../../play/people.ts";
import type { Table } from "../../play/table.ts";
import { secretsAreDurable, secretsOf } from "../../saved/matches.ts";
import { onDemand } from "../../ui/loading.tsx";
import { useTitle } from "../../ui/title.ts";
import { Actions } from "./actions.tsx";
import { Players } from "./players.tsx";
import { Stage } from "./stage.tsx";
import { Tools } from "./tools.tsx";

const t = translated({
  en: { offline: "Offline. Reconnecting…", unsent: "Moves to send:", past: "Looking back" },
  ru: { offline: "Нет связи. Подключаемся…", unsent: "Ходов в очереди:", past: "Просмотр ходов" },
});

const History = onDemand(() => import("./history.tsx"));
const Waiting = onDemand(() => import("./panels/waiting.tsx"));
const Result = onDemand(() => import("./panels/result.tsx"));
const UndoRequest = onDemand(() => import("./panels/undo-request.tsx"));
const SeatAdvice = onDemand(() => import("./panels/seat-advice.tsx"));

export function Screen({ table, inviteSpent }: { table: Table; inviteSpent: boolean }): ComponentChildren {
  const { id, match, seats, view } = table;
  const { tokens, linkKept } = secretsOf(id);
  const status = headline(match, seats, table.turn);
  useTitle(`${status} · ${titleOf(match.type)}`, table.myTurn && match.seats.length > 1);

  const past = table.browsing.value !== null && !match.result;
  const involved = seats.length > 0 || NO_SEAT in tokens;
  const waiting = involved && !match.result && match.vacant.length > 0;
  const urged = seats.length > 0 && !match.result && !waiting && !linkKept && isBetweenPeople(match);
  const advised =
    urged || inviteSpent || !secretsAreDurable(id) || (table.tokenRefused.value && seats.length === 0);
  return (
    <div class={match.seats.length === 1 && seats.length === 1 ? "match solo" : "match"}>
      <div class="match-head stack">
        <section class="sheet summary">
          <h1>
            {titleOf(match.type)} <small>{view.describeOptions(match.options)}</small>
          </h1>
          <Players table={table} />
          <p class={!past && (table.myTurn || match.result) ? "status marked" : "status"}>
            <span>{past ? t.past : status}</span>
          </p>
          <Announcer table={table} status={status} />
        </section>
        {waiting && <Waiting table={table} />}
        {match.undoRequest && <UndoRequest table={table} request={match.undoRequest} />}
        {advised && seats.length === 0 && <SeatAdvice table={table} inviteSpent={inviteSpent} />}
      </div>
      <Stage table={table} />
      <div class="match-side stack">
        {match.result ? (
          <Result table={table} result={match.result} />
        ) : (
          involved && <Actions table={table} />
        )}
        {advised && seats.length > 0 && <SeatAdvice table={table} inviteSpent={false} />}
        {match.counts.deal && !isFreeform(match.type) && <History table={table} />}
        <Tools table={table} />
      </div>
      <Connection table={table} />
    </div>
  );
}

/** For screen readers. The key makes a move that repeats the last one's words count as news. */
function Announcer({ table, status }: { table: Table; status: string }): ComponentChildren {
  const { match, view } = table;
  const { last, ply } = table.scene.value;
  const solo = match.seats.length === 1;
  const settled = last && (last.draw || !view.rules?.draw) && !isFreeform(match.type);
  const move = settled
    ? `${solo ? "" : `${nameOf(match, last.before.turn)}: `}${view.describeMove(last)}. `
    : "";
  const state = table.browsing.value === null && (!solo || match.result) ? status : "";
  return (
    <div class="visually-hidden" role="log">
      <p key={ply}>{move + state}</p>
    </div>
  );
}

function Connection({ table }: { table: Table }): ComponentChildren {
  const unsent = table.outbox.unsent.value.length;
  return (
    <div class="connection" role="status">
      {!table.session.connected.value && (
        <p>
          {t.offline} {unsent > 0 && `${t.unsent} ${unsent}`}
        </p>
      )}
    </div>
  );
}
