import type { ComponentChildren } from "preact";
import { publicFormatOf, reopens } from "../../../../packages/match/index.ts";
import { nameOf } from "../../describe/wording.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { leave } from "../../play/joining.ts";
import { isBetweenPeople } from "../../play/people.ts";
import { isHelped, mayRank } from "../../play/ranking.ts";
import type { Table } from "../../play/table.ts";
import { Action } from "../../ui/action.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { onDemand } from "../../ui/loading.tsx";
import { notify } from "../../ui/notice.tsx";
import { resigning } from "./leavers.tsx";

const t = wordsOf("matchActions");

const Hint = onDemand(() => import("./panels/hint.tsx"));
const DeadEnd = onDemand(() => import("./panels/dead-end.tsx"));

export function undoOrSay(table: Table, to?: number): Promise<void> {
  return table.undo(to).catch(() => notify(t("offline")));
}

export function Actions({ table }: { table: Table }): ComponentChildren {
  const { match, seats, game, hint } = table;
  const { position, ply, active } = table.scene.value;
  const playing = match.phase === "playing";
  const solo = match.seats.length === 1;
  if (playing && seats.every((seat) => match.left?.includes(seat))) return null;

  const dead = solo && active && game.board.deadEnd?.at(position);
  const ending = playing ? (solo ? t("end") : t("resign")) : t("cancel");
  const open = seats.find((seat) => reopens(match, seat));
  async function getUp(seat: number): Promise<void> {
    const agreed = await confirm({ title: `${t("leave")}?`, detail: t("reopens"), action: t("leave") });
    if (agreed && !leave(table, seat)) notify(t("full"));
  }
  async function resign(): Promise<void> {
    const { seat } = table;
    const who = seat && seats.length > 1 && playing ? `${nameOf(match, seat)}: ` : "";
    if (
      await confirm({
        title: `${who}${ending}?`,
        detail: match.league ? t("forfeit") : (resigning(table) ?? t("final")),
        action: ending,
      })
    )
      table.send({ action: "resign", only: playing ? "resign" : "cancel" }, seat);
  }
  return (
    <>
      <div class="row fill actions">
        {playing && publicFormatOf(match).hasUndo && (
          <Action
            class="icon undo"
            off={!table.canUndo || table.browsing.value !== null}
            run={() => undoOrSay(table)}
          >
            {t("undo")}
          </Action>
        )}
        {playing && game.info?.hints && !isBetweenPeople(match) && (
          <Action
            class="icon hint"
            off={!active || dead || !table.allows("hint")}
            run={() => hint || table.send({ action: "hint" })}
          >
            {t("hint")}
          </Action>
        )}
        <Action class="icon flag" off={!table.allows("resign")} run={open ? () => getUp(open) : resign}>
          {open ? t("leave") : ending}
        </Action>
      </div>
      {playing && mayRank(table) && (publicFormatOf(match).hasUndo || game.info?.hints) && (
        <p class="muted">{t(isHelped(table.forecast.match) ? "unranked" : "ranks")}</p>
      )}
      <div aria-live="polite" class="contents">
        {dead ? (
          <DeadEnd key={[ply, match.counts.undo].join()} table={table} />
        ) : (
          hint && <Hint table={table} move={hint} />
        )}
      </div>
    </>
  );
}
