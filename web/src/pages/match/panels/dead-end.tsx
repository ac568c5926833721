import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { plural, translated } from "../../../platform/i18n.ts";
import type { SoloTable } from "../../../play/solo/table.ts";
import type { Table } from "../../../play/table.ts";
import { Action } from "../../../ui/action.tsx";

const t = translated({
  en: {
    lost: "The board can't be cleared from here.",
    find: "Find a way back",
    searching: "Looking through your moves…",
    found: "The solver can clear the board from an earlier position.",
    undo: (moves: number) => `Undo ${plural(moves, "move", "moves")}`,
    none: "The solver found no earlier position that it can clear.",
    noUndo: "There is no move that you can undo.",
    again: "End and start again",
  },
  ru: {
    lost: "Отсюда поле не очистить.",
    find: "Найти путь назад",
    searching: "Просматриваем ходы…",
    found: "С более ранней позиции компьютер может очистить поле.",
    undo: (moves) => `Вернуть ${plural(moves, "ход", "хода", "ходов")}`,
    none: "Компьютер не нашёл позиции, с которой может очистить поле.",
    noUndo: "Вернуть ход нельзя.",
    again: "Закончить и начать заново",
  },
});

/** The ways out of one dead end. Its single button changes its job, so the keyboard's focus stays on it. */
export default function DeadEnd({ table }: { table: Table }): ComponentChildren {
  const { ply } = table.forecast;
  const way = useSignal<"lost" | "searching" | "none" | number>("lost");
  const shown = useRef(true);
  useEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );

  async function find(): Promise<void> {
    way.value = "searching";
    try {
      const { wayBack } = await import("../../../play/solo/way-back.ts");
      // Only a match with one seat has dead ends.
      way.value = (await wayBack(table as SoloTable, () => shown.current)) ?? "none";
    } catch (error) {
      way.value = "lost";
      throw error;
    }
  }

  async function startAgain(): Promise<void> {
    const [{ start }, { playAgain }] = await Promise.all([
      import("../../../new-match/start.ts"),
      import("../../../play/sequel.ts"),
    ]);
    table.send({ action: "resign", only: "resign" });
    await start(playAgain(table));
  }

  function offer(): [text: string, label: string, run: () => unknown] {
    const to = way.value;
    if (!table.canUndo) return [t.noUndo, t.again, startAgain];
    if (to === "none") return [t.none, t.again, startAgain];
    if (typeof to === "number") return [t.found, t.undo(ply - to), () => table.undo(to)];
    return [t[to], t.find, find];
  }
  const [text, label, run] = offer();
  return (
    // The rest of a double click or a held key would take an offer that nobody has read.
    <div
      class="note row"
      onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}
      onKeyDownCapture={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      <p>{text}</p>
      <Action class="primary" run={run}>
        {label}
      </Action>
    </div>
  );
}
