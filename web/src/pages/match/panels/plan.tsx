import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { canonicalJson, type Lines } from "../../../../../packages/match/index.ts";
import { describePlayed } from "../../../games/words.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { changePlan, currentPlan, plannerAt, sendPlan, unsentPlan } from "../../../play/plans.ts";
import type { Table } from "../../../play/table.ts";
import { rulesToTry, tryLine } from "../../../play/tried.ts";
import { Action } from "../../../ui/action.tsx";
import { notify } from "../../../ui/notice.tsx";
import { useWhileShown } from "../../../ui/repeat.ts";
import { analyse } from "../analyse.ts";

const t = wordsOf("matchPlan");

/** The lines that are left of a seat's plan. */
export default function Plan({ table, seat }: { table: Table; seat: number }): ComponentChildren {
  const { game, forecast } = table;
  const [lines, rules] = [useLines(table, seat), rulesToTry(game)];
  // On the seat's own turn, a plan is left only if an offer holds it up, and its first move has been made.
  const isHeld = !plannerAt(table);
  const rows = lines.flatMap((line) => {
    const tried = rules ? tryLine(rules, forecast.position, forecast.ply, line.slice(isHeld ? 1 : 0)) : [];
    return tried.length > 0 ? { line, words: tried.map((move) => describePlayed(game, move)) } : [];
  });
  const [first] = rows;
  if (!first) return null;
  if (isHeld) {
    return (
      <div class="note row">
        <p>{t("held", { move: first.words[0] ?? "" })}</p>
        <Action run={() => sendPlan(table, seat, [])}>{t("remove")}</Action>
      </div>
    );
  }
  const without =
    (line: object[]) =>
    (all: Lines): Lines => {
      const others = all.filter((other) => canonicalJson(other) !== canonicalJson(line));
      if (others.length === all.length) notify(t("changed"));
      return others;
    };
  return (
    <section class="sheet plan" aria-label={t("title")}>
      <h2>
        {t("title")} <small>{t("secret")}</small>
      </h2>
      <ul class="ruled">
        {rows.map(({ line, words }) => {
          const pairs = words.flatMap((theirs, at) =>
            at % 2 ? [] : t("pair", { theirs, mine: words[at + 1] ?? "" }),
          );
          return (
            <li key={canonicalJson(line)}>
              <Action class="quiet" off={table.browsing.value !== null} run={() => analyse(table, line)}>
                {pairs.join(" ")}
              </Action>
              <Action
                class="quiet icon forget"
                label={`${t("remove")}: ${pairs.join(" ")}`}
                run={() => changePlan(table, seat, without(line))}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Most seats have no plan, and their moves cost no request for one. */
function useLines(table: Table, seat: number): Lines {
  const known = useSignal<{ ply: number; lines: Lines }>({ ply: -1, lines: [] });
  const [{ ply }, { lastChange, counts }] = [table.forecast, table.match];
  const sending = unsentPlan(table);
  const follows = known.value.lines.length > 0 && `${lastChange} ${counts.reseat}`;
  useWhileShown(
    async (signal) => {
      const asked = currentPlan(table, seat, { signal, retryForMs: Number.POSITIVE_INFINITY });
      const lines = await asked.catch(() => []);
      if (!signal.aborted) known.value = { ply: table.forecast.ply, lines };
    },
    [seat, sending, follows],
  );
  return sending ?? (known.value.ply === ply ? known.value.lines : []);
}
