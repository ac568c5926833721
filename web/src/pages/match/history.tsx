import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { indices } from "../../../../packages/games/kit/cells.ts";
import { isComputer } from "../../../../packages/match/index.ts";
import { nameOf } from "../../describe/wording.ts";
import { describePlayed } from "../../games/words.ts";
import { formatNumber, wordsOf } from "../../platform/i18n.ts";
import type { Table } from "../../play/table.ts";
import { Action } from "../../ui/action.tsx";
import { onDemand } from "../../ui/loading.tsx";
import { Departures } from "./leavers.tsx";
import { browseOrSay, listenForSteps } from "./step-keys.ts";

const t = wordsOf("matchHistory");

const FromHere = onDemand(() => import("./panels/from-here.tsx"));

/** A longer log is megabytes, so it is fetched only when asked for. */
const RECORDS_FETCHED_UNASKED = 1_000;
/** The list shows a window on the moves, which keeps it as quick at 20,000 as at 20. */
const WINDOW = 40;
/** A whole game of chess, as a rule. */
const PAIRED_WINDOW = 160;

export function History({ table }: { table: Table }): ComponentChildren {
  const { match, session, timeline } = table;
  const [{ length }, { ply }] = [timeline, table.scene.value];
  const connected = session.connected.value;
  useEffect(() => {
    if (connected && match.last <= RECORDS_FETCHED_UNASKED) session.loadHistory().catch(() => {});
  }, [connected]);
  useLayoutEffect(() => listenForSteps(table), []);

  const stepper = (icon: string, label: string, to: number): ComponentChildren => (
    <Action
      class={`quiet icon ${icon}`}
      label={label}
      off={to === ply || to < 0 || to > length}
      run={() => browseOrSay(table, to)}
    />
  );
  return (
    <section class={ply < length ? "sheet history looking" : "sheet history"}>
      <div class="row">
        <h2>
          {t("moves")}{" "}
          <small hidden={!!table.game.board.pairsFrom}>
            {ply < length && `${formatNumber(ply)} / `}
            {formatNumber(length)}
          </small>
        </h2>
        {stepper("first", t("first"), 0)}
        {stepper("back", t("back"), ply - 1)}
        {stepper("on", t("on"), ply + 1)}
        {stepper("last", t("last"), length)}
      </div>
      <MoveList table={table} ply={ply} />
      {!session.line.value && match.last > RECORDS_FETCHED_UNASKED && (
        <Action run={() => session.loadHistory()}>{t("load")}</Action>
      )}
      {table.browsing.value !== null && <FromHere table={table} ply={undoTarget(table, ply)} />}
    </section>
  );
}

/** An undo to where the computer moves would only make it move again, so it goes on back to a person's turn. */
function undoTarget({ match, timeline }: Table, ply: number): number {
  const target = timeline.latest(ply + 1, (player) => !isComputer(match, player)).ply;
  return target ? target - 1 : ply;
}

function MoveList({ table, ply }: { table: Table; ply: number }): ComponentChildren {
  const { match, timeline, game } = table;
  const list = useRef<HTMLOListElement>(null);
  const halves = game.board.pairsFrom?.(match.options);
  const size = halves === undefined ? WINDOW : PAIRED_WINDOW;
  const from = Math.max(0, Math.min(ply - size / 2, timeline.length - size));
  const shown = indices(size).flatMap((index) => timeline.moveTo(from + index + 1) ?? []);

  const current = (): HTMLElement | null | undefined => list.current?.querySelector("[aria-current=true]");
  useLayoutEffect(() => {
    if (list.current?.contains(document.activeElement)) current()?.focus({ preventScroll: true });
  }, [ply]);
  // Measuring lays the page out, so it waits until the move has been painted.
  useEffect(() => {
    list.current?.scrollTo(0, (current()?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [ply, shown.length]);

  if (shown.length === 0) return null;
  return (
    <>
      {timeline.length > size && (
        <input
          type="range"
          aria-label={t("moves")}
          max={timeline.length}
          value={ply}
          onInput={({ currentTarget }) => browseOrSay(table, currentTarget.valueAsNumber)}
        />
      )}
      {from === 0 && <Departures table={table} ply={0} />}
      <ol ref={list} class={halves === undefined ? undefined : "pairs"}>
        {shown.map((played, index) => {
          const { ply: number, player: seat } = played;
          const half = halves === undefined ? null : halves + number - 1;
          const isSecond = half !== null && half % 2 === 1;
          const counted = half === null ? number : `${(half >> 1) + 1}${isSecond ? "…" : "."}`;
          return (
            <li key={number} class={isSecond ? "second" : undefined}>
              <button
                type="button"
                aria-current={number === ply}
                tabIndex={number === Math.max(ply, 1) ? 0 : -1}
                onClick={() => browseOrSay(table, number)}
              >
                <small class={isSecond && index > 0 ? "visually-hidden" : undefined}>{counted}</small>
                {match.seats.length > 1 && half === null && (
                  <span class={`seat-${seat}`} role="img" aria-label={nameOf(match, seat)} />
                )}
                {describePlayed(game, played)}
                {played.unsent && <small class="unsent">{t("unsent")}</small>}
              </button>
              <Departures table={table} ply={number} />
            </li>
          );
        })}
      </ol>
    </>
  );
}
