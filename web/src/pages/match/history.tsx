import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isComputer } from "../../../../packages/match/index.ts";
import { nameOf } from "../../describe/wording.ts";
import { formatNumber, translated } from "../../platform/i18n.ts";
import type { Table } from "../../play/table.ts";
import { Action } from "../../ui/action.tsx";
import { onDemand } from "../../ui/loading.tsx";
import { listenForSteps } from "./step-keys.ts";

const t = translated({
  en: {
    moves: "Moves",
    first: "First position",
    back: "Previous move",
    on: "Next move",
    last: "Latest position",
    load: "Show the moves",
  },
  ru: {
    moves: "Ходы",
    first: "В начало",
    back: "Предыдущий ход",
    on: "Следующий ход",
    last: "В конец",
    load: "Показать ходы",
  },
});

const FromHere = onDemand(() => import("./panels/from-here.tsx"));

/** A longer log is megabytes, so it is fetched only when asked for. */
const RECORDS_FETCHED_UNASKED = 1_000;
/** The list shows a window on the moves, which keeps it as quick at 20,000 as at 20. */
const WINDOW = 40;

export default function History({ table }: { table: Table }): ComponentChildren {
  const { match, session, timeline } = table;
  const ply = table.browsing.value ?? match.ply;
  const connected = session.connected.value;
  useEffect(() => {
    if (connected && match.last <= RECORDS_FETCHED_UNASKED) session.loadHistory().catch(() => {});
  }, [connected]);
  useLayoutEffect(() => listenForSteps(table), []);

  const stepper = (icon: string, label: string, to: number): ComponentChildren => (
    <Action
      class={`quiet icon ${icon}`}
      label={label}
      off={to === ply || to < 0 || to > match.ply}
      run={() => table.browse(to)}
    />
  );
  return (
    <section class={ply < match.ply ? "sheet history looking" : "sheet history"}>
      <div class="row">
        <h2>
          {t.moves}{" "}
          <small>
            {ply < match.ply && `${formatNumber(ply)} / `}
            {formatNumber(match.ply)}
          </small>
        </h2>
        {stepper("first", t.first, 0)}
        {stepper("back", t.back, ply - 1)}
        {stepper("on", t.on, ply + 1)}
        {stepper("last", t.last, match.ply)}
      </div>
      {timeline.line.value ? (
        <MoveList table={table} ply={ply} />
      ) : (
        match.last > RECORDS_FETCHED_UNASKED && <Action run={() => session.loadHistory()}>{t.load}</Action>
      )}
      {table.browsing.value !== null && <FromHere table={table} ply={undoTarget(table, ply)} />}
    </section>
  );
}

/** An undo to where the computer moves would only make it move again, so it goes on back to a person's turn. */
function undoTarget({ match, timeline }: Table, ply: number): number {
  const moves = timeline.line.value?.moves.slice(0, ply + 1) ?? [];
  const target = moves.findLastIndex(({ player }) => !isComputer(match, player));
  return target < 0 ? ply : target;
}

function MoveList({ table, ply }: { table: Table; ply: number }): ComponentChildren {
  const { match, timeline, view } = table;
  const list = useRef<HTMLOListElement>(null);
  const from = Math.max(0, Math.min(ply - WINDOW / 2, match.ply - WINDOW));
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo(0, current ? current.offsetTop - list.current.clientHeight / 2 : 0);
    if (list.current?.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [ply]);
  if (match.ply === 0) return null;
  return (
    <>
      {match.ply > WINDOW && (
        <input
          type="range"
          aria-label={t.moves}
          max={match.ply}
          value={ply}
          onInput={({ currentTarget }) => table.browse(currentTarget.valueAsNumber)}
        />
      )}
      {view.served && from === 0 && <view.served.Departures ply={0} />}
      <ol ref={list}>
        {timeline.steps(from, from + WINDOW).map((step, index) => {
          const number = from + index + 1;
          const seat = step.before.turn;
          return (
            <li key={number}>
              <button
                type="button"
                aria-current={number === ply}
                tabIndex={number === Math.max(ply, 1) ? 0 : -1}
                onClick={() => table.browse(number)}
              >
                <small>{number}</small>
                {match.seats.length > 1 && (
                  <span class={`seat-${seat}`} role="img" aria-label={nameOf(match, seat)} />
                )}
                {view.describeMove(step)}
              </button>
              {view.served && <view.served.Departures ply={number} />}
            </li>
          );
        })}
      </ol>
    </>
  );
}
