import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { start } from "../../../new-match/start.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { playAgain } from "../../../play/sequel.ts";
import type { Table } from "../../../play/table.ts";
import { wayBack } from "../../../play/way-back.ts";
import { Action } from "../../../ui/action.tsx";
import { undoOrSay } from "../actions.tsx";

const t = wordsOf("matchDeadEnd");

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
      way.value = (await wayBack(table, () => shown.current)) ?? "none";
    } catch (error) {
      way.value = "lost";
      throw error;
    }
  }

  async function startAgain(): Promise<void> {
    table.send({ action: "resign", only: "resign" });
    await start(playAgain(table));
  }

  function offer(): [text: string, label: string, run: () => unknown] {
    const to = way.value;
    if (!table.canUndo) return [t("noUndo"), t("again"), startAgain];
    if (to === "none") return [t("none"), t("again"), startAgain];
    if (typeof to === "number")
      return [t("found"), t("undo", { moves: ply - to }), () => undoOrSay(table, to)];
    return [t(to), t("find"), find];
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
