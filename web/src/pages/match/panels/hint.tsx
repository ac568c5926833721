import type { ComponentChildren } from "preact";
import { translated } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { Action } from "../../../ui/action.tsx";

const t = translated({ en: { hint: "Hint:", play: "Play it" }, ru: { hint: "Совет:", play: "Сыграть" } });

export default function Hint({ table, move }: { table: Table; move: object }): ComponentChildren {
  const { view } = table;
  const step = { before: table.scene.value.position, move };
  async function play(): Promise<void> {
    const agreed = (await view.confirmMove?.(step)) ?? true;
    // The match may have moved on while the question was open.
    if (agreed && table.hint === move) table.play(move);
  }
  return (
    <div class="note row">
      <p>
        {t.hint} {(view.adviseMove ?? view.describeMove)(step)}
      </p>
      <Action run={play}>{t.play}</Action>
    </div>
  );
}
