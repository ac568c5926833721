import type { ComponentChildren } from "preact";
import { publicFormatOf } from "../../../../../packages/match/index.ts";
import { start } from "../../../new-match/start.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { isBetweenPeople } from "../../../play/people.ts";
import { playOnFrom } from "../../../play/sequel.ts";
import type { Table } from "../../../play/table.ts";
import { Action } from "../../../ui/action.tsx";
import { undoOrSay } from "../actions.tsx";
import { analyse, canAnalyse } from "../analyse.ts";

const t = wordsOf("matchFromHere");

/** What can be done with a position from the history. */
export default function FromHere({ table, ply }: { table: Table; ply: number }): ComponentChildren {
  const { match, seats, game } = table;
  const { position } = table.scene.value;
  const sequel = (match.result || !isBetweenPeople(match)) && playOnFrom(match, seats, game, position);

  function undo(): void {
    void undoOrSay(table, ply);
    table.browsing.value = null;
  }
  return (
    <div class="row fill">
      {match.phase === "playing" && seats.length > 0 && publicFormatOf(match).hasUndo && (
        <Action off={!table.allows("undo") || !!table.forecast.match.undoRequest} run={undo}>
          {t("undo")}
        </Action>
      )}
      {canAnalyse(table) && <Action run={() => analyse(table)}>{t("analyse")}</Action>}
      {sequel && <Action run={() => start(sequel)}>{t("playOn")}</Action>}
      {!match.result && (
        <Action class="primary" run={() => table.browse(table.timeline.length)}>
          {t("present")}
        </Action>
      )}
    </div>
  );
}
