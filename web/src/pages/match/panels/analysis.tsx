import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Choice } from "../../../../../packages/games/kit/choice.tsx";
import { LIMITS, type Lines, takesPlans } from "../../../../../packages/match/index.ts";
import { nameOf } from "../../../describe/wording.ts";
import { describePlayed } from "../../../games/words.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Analysis } from "../../../play/analysis.ts";
import { changePlan, plannable, plannerAt, sendPlan, withLine } from "../../../play/plans.ts";
import type { Table } from "../../../play/table.ts";
import type { Tried } from "../../../play/tried.ts";
import { Action } from "../../../ui/action.tsx";
import { notify, report } from "../../../ui/notice.tsx";
import { passesWarning } from "../board.tsx";
import { useDock } from "../dock.ts";
import { isPlainKey } from "../step-keys.ts";

const t = wordsOf("matchAnalysis");

interface Props {
  table: Table;
  analysis: Analysis;
}

/** Beside the analysis board: the line that is being tried, and what can be made of it. */
export default function AnalysisPanel({ table, analysis }: Props): ComponentChildren {
  const [line, shown, { turn, tried }] = [analysis.line.value, analysis.shown.value, analysis.scene.value];
  const list = useRef<HTMLOListElement>(null);
  const dock = useDock();
  useLayoutEffect(() => listenForSteps(analysis), []);
  useEffect(
    () => document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus({ preventScroll: true }),
    [],
  );
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo((current?.offsetLeft ?? 0) - list.current.clientWidth / 2, 0);
  }, [shown]);

  const stepper = (icon: "back" | "on", to: number): ComponentChildren => (
    <Action
      class={`quiet icon ${icon}`}
      label={t(icon)}
      off={to < analysis.earliest || to > line.length}
      run={() => analysis.show(to)}
    />
  );
  const planner = plannerAt(table);
  const [mover] = turn.length === 1 ? turn : [];
  const progress = tried?.ending ? t("over") : mover && t("toMove", { name: nameOf(table.match, mover) });
  const note = analysis.isOvertaken ? t("changed") : planner && !analysis.ahead ? t("elsewhere") : progress;
  return (
    <section ref={dock} class="sheet stack dock analysis" aria-label={t("title")}>
      <div class="row">
        {stepper("back", shown - 1)}
        <ol ref={list}>
          {line.length === 0 && !tried?.ending && (
            <li class="muted">{t(planner && analysis.ahead ? "howToPlan" : "howToTry")}</li>
          )}
          {line.map((move, at) => (
            <li key={move.ply}>
              <button
                type="button"
                aria-current={at + 1 === shown}
                onClick={() => void analysis.show(at + 1)}
              >
                <span
                  class={`seat-${move.player}`}
                  role="img"
                  aria-label={nameOf(table.match, move.player)}
                />
                {describePlayed(table.game, move)}
              </button>
            </li>
          ))}
        </ol>
        {stepper("on", shown + 1)}
      </div>
      <p class="small" role="status">
        {note}
      </p>
      {turn.length > 1 && (
        <Choice
          legend={t("mover")}
          options={turn.map((seat) => [seat, nameOf(table.match, seat)])}
          value={tried?.mover}
          onChange={(seat) => {
            analysis.picked.value = seat ?? 0;
          }}
        />
      )}
      <div class="row fill">
        <Action run={() => close(table)}>{t("close")}</Action>
        {planner ? (
          <SavePlan table={table} line={plannable(analysis.ahead ?? [], planner)} seat={planner} />
        ) : (
          <PlayFirst table={table} line={analysis.ahead ?? []} />
        )}
      </div>
    </section>
  );
}

function close(table: Table): void {
  table.analysis.value = null;
}

function SavePlan({ table, line, seat }: { table: Table; line: Tried[]; seat: number }): ComponentChildren {
  const moves = line.map(({ move }) => move);
  async function save(): Promise<void> {
    let isFull = false;
    const isInTime = await changePlan(table, seat, (lines): Lines => {
      const longer = withLine(lines, moves);
      isFull = longer.length > LIMITS.linesPerPlan;
      return isFull ? lines : longer;
    });
    if (!isInTime || isFull) notify(isFull ? t("full", { count: LIMITS.linesPerPlan }) : t("movedOn"));
    else close(table);
  }
  return (
    <Action class="primary" off={line.length === 0} run={save}>
      {t("plan", { count: line.length / 2 })}
    </Action>
  );
}

/** The press is the confirmation. What follows the first move can be planned with it. */
function PlayFirst({ table, line: [first, ...rest] }: { table: Table; line: Tried[] }): ComponentChildren {
  const { match, game, seats, viewer } = table;
  if (!first || first.player !== viewer || !table.scene.value.active) return null;
  const plans = seats.length === 1 && takesPlans({ match, game: game.admitted });
  const replies = plans ? plannable(rest, viewer).map(({ move }) => move) : [];
  const play = (planned: object[]) => async (): Promise<void> => {
    if (!(await passesWarning(table, first.move))) return;
    close(table);
    table.confirming.cancel();
    table.play(first.move);
    if (planned.length > 0 && plannerAt(table)) sendPlan(table, viewer, [planned]);
  };
  const move = describePlayed(game, first);
  return (
    <>
      <Action class={replies.length > 0 ? "" : "primary"} run={play([])}>
        {t("play", { move })}
      </Action>
      {replies.length > 0 && (
        <Action class="primary" run={play(replies)}>
          {t("playAndPlan", { count: replies.length / 2 })}
        </Action>
      )}
    </>
  );
}

/** As in the match, a board has the first claim on the arrows. */
function listenForSteps(analysis: Analysis): () => void {
  function step(event: KeyboardEvent): void {
    const shown = analysis.shown.value;
    const to = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: Number.POSITIVE_INFINITY }[
      event.key
    ];
    if (to === undefined || event.defaultPrevented || !isPlainKey(event)) return;
    event.preventDefault();
    analysis.show(to).catch(report);
  }
  addEventListener("keydown", step);
  return () => removeEventListener("keydown", step);
}
