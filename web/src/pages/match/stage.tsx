import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Rules } from "../../describe/rules.tsx";
import { nameOf } from "../../describe/wording.ts";
import { isFreeform } from "../../games/list.ts";
import { wordsOf } from "../../platform/i18n.ts";
import type { Table } from "../../play/table.ts";
import { Action } from "../../ui/action.tsx";
import { onDemand, Pending } from "../../ui/loading.tsx";
import { Board, describeLegal, isPlacing } from "./board.tsx";
import { useOneMovePerPress } from "./one-press.ts";

const t = wordsOf("matchStage");

const Log = onDemand(() => import("./panels/log.tsx"));
const Workbench = onDemand(() => import("./panels/workbench.tsx"), true);

/** The middle of the page. Between two players of one device, it shows what a watcher sees. */
export function Stage({ table, failure }: { table: Table; failure: unknown }): ComponentChildren {
  const { match, seats, viewer, handOverTo, hint, game } = table;
  const area = useRef<HTMLDivElement>(null);
  useOneMovePerPress(area, table);

  // The button that had the focus may have left with what it did, as Ready, Play it and Undo to here do.
  useEffect(() => {
    if (document.activeElement === document.body) area.current?.focus({ preventScroll: true });
  });

  useEffect(() => {
    area.current?.querySelector(".hinted")?.scrollIntoView({ block: "nearest" });
  }, [!hint]);

  const dealt = !!match.counts.deal;
  const [queued] = table.queued;
  // A seat has just been taken, and its view is on its way.
  const unseen = seats.length === 1 && viewer === null;
  const isPassedOn = seats.length > 1 && !!viewer && table.session.viewing.asked === viewer;

  return (
    <div class={table.analysis.value ? "board-area analysing" : "board-area"} ref={area} tabIndex={-1}>
      {handOverTo && (
        <section key={handOverTo} class="sheet row next-player hand-over">
          <h2>{t("pass", { name: nameOf(match, handOverTo) })}</h2>
          {!dealt && <p>{t("secret")}</p>}
          <Action class="primary" run={() => table.session.show(handOverTo)}>
            {t("ready")}
          </Action>
        </section>
      )}
      {isFreeform(match.type) ? (
        <div class="sheet stack">
          <Log table={table} />
        </div>
      ) : unseen ? (
        <Pending />
      ) : (
        <div class={isPassedOn ? "arriving" : ""}>
          <Board table={table} failure={failure} />
        </div>
      )}
      {queued && !queued.blind && !table.analysis.value && (
        <p class="queued" role="status">
          {t("queued", { move: describeLegal(table, queued.move) })}
        </p>
      )}
      {!dealt && !isPlacing(table) && !isFreeform(match.type) && (
        <section class="sheet stack">
          <h2>{t("rules")}</h2>
          <Rules type={match.type} />
        </section>
      )}
      {game.info?.revision && <Workbench table={table} />}
    </div>
  );
}
