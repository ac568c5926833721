import type { ComponentChildren } from "preact";
import { sayOf } from "../../../games/words.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { Action } from "../../../ui/action.tsx";
import { describeLegal, playAsking } from "../board.tsx";

const t = wordsOf("matchHint");

export default function Hint({ table, move }: { table: Table; move: object }): ComponentChildren {
  const { board, info } = table.game;
  const advice = board.describeHint?.({ before: table.scene.value.position, move }, sayOf(info));
  return (
    <div class="note row">
      <p>
        {t("hint")} {advice ?? describeLegal(table, move)}
      </p>
      <Action run={() => playAsking(table, move)}>{t("play")}</Action>
    </div>
  );
}
