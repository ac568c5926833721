import type { ComponentChildren } from "preact";
import { reopens } from "../../../../packages/match/index.ts";
import { nameOf } from "../../describe/wording.ts";
import { translated } from "../../platform/i18n.ts";
import { leave } from "../../play/joining.ts";
import { isBetweenPeople } from "../../play/people.ts";
import type { Table } from "../../play/table.ts";
import { Action } from "../../ui/action.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { onDemand } from "../../ui/loading.tsx";
import { notify } from "../../ui/notice.tsx";

const t = translated({
  en: {
    undo: "Undo",
    hint: "Hint",
    resign: "Resign",
    end: "End game",
    cancel: "Cancel match",
    leave: "Leave the match",
    reopens: "Your seat opens again, and the others go on waiting.",
    full: "Everyone has sat down meanwhile, so you are still in the match.",
    final: "This ends the match for good.",
    forfeit: "The league counts it as a loss.",
    unranked: "After an undo or a hint, a score isn't ranked.",
  },
  ru: {
    undo: "Вернуть",
    hint: "Совет",
    resign: "Сдаться",
    end: "Закончить",
    cancel: "Отменить партию",
    leave: "Выйти из партии",
    reopens: "Ваше место снова станет свободным, а остальные будут ждать дальше.",
    full: "Все места уже заняты, поэтому вы остаётесь в партии.",
    final: "Партия закончится окончательно.",
    forfeit: "Это поражение в турнире.",
    unranked: "После возврата хода или совета счёт не идёт в рекорды.",
  },
});

const Hint = onDemand(() => import("./panels/hint.tsx"));
const DeadEnd = onDemand(() => import("./panels/dead-end.tsx"));
const UndoDeclined = onDemand(() => import("./panels/undo-declined.tsx"));

export function Actions({ table }: { table: Table }): ComponentChildren {
  const { match, seats, view, hint } = table;
  const { position, ply, active } = table.scene.value;
  const playing = match.phase === "playing";
  const solo = match.seats.length === 1;
  if (playing && seats.every((seat) => match.left?.includes(seat))) return null;

  const dead = solo && active && view.deadEnd?.at(position);
  const ending = playing ? (solo ? t.end : t.resign) : t.cancel;
  const open = seats.find((seat) => reopens(match, seat));
  async function getUp(seat: number): Promise<void> {
    const agreed = await confirm({ title: `${t.leave}?`, detail: t.reopens, action: t.leave });
    if (agreed && !leave(table, seat)) notify(t.full);
  }
  async function resign(): Promise<void> {
    const { seat } = table;
    const who = seat && seats.length > 1 && playing ? `${nameOf(match, seat)}: ` : "";
    if (
      await confirm({
        title: `${who}${ending}?`,
        detail: match.league ? t.forfeit : (view.served?.resigning() ?? t.final),
        action: ending,
      })
    )
      table.send({ action: "resign", only: playing ? "resign" : "cancel" }, seat);
  }
  return (
    <>
      <div class="row fill actions">
        {playing && !match.active && (
          <Action
            class="icon undo"
            off={!table.canUndo || table.browsing.value !== null}
            run={() => table.undo()}
          >
            {t.undo}
          </Action>
        )}
        {playing && !!table.game.computer && !isBetweenPeople(match) && (
          <Action
            class="icon hint"
            off={!active || dead || !table.allows("hint")}
            run={() => hint || table.send({ action: "hint" })}
          >
            {t.hint}
          </Action>
        )}
        <Action class="icon flag" off={!table.allows("resign")} run={open ? () => getUp(open) : resign}>
          {open ? t.leave : ending}
        </Action>
      </div>
      <div aria-live="polite" class="contents">
        {match.counts["undo-answer"] && <UndoDeclined table={table} />}
        {dead ? (
          <DeadEnd key={[ply, match.counts.undo].join()} table={table} />
        ) : (
          hint && <Hint table={table} move={hint} />
        )}
      </div>
      {solo && (match.counts.undo || match.counts.hint) && <p class="muted">{t.unranked}</p>}
    </>
  );
}
