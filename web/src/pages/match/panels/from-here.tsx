import type { ComponentChildren } from "preact";
import { start } from "../../../new-match/start.ts";
import { translated } from "../../../platform/i18n.ts";
import { isBetweenPeople } from "../../../play/people.ts";
import { playOnFrom } from "../../../play/sequel.ts";
import type { Table } from "../../../play/table.ts";
import { Action } from "../../../ui/action.tsx";

const t = translated({
  en: { undo: "Undo to here", playOn: "Play on from here", present: "Back to the present" },
  ru: { undo: "Вернуться сюда", playOn: "Играть отсюда", present: "К текущей позиции" },
});

/** What can be done with a position from the history. */
export default function FromHere({ table, ply }: { table: Table; ply: number }): ComponentChildren {
  const { match, seats, view } = table;
  const { position } = table.scene.value;
  function undo(): void {
    table.undo(ply);
    table.browsing.value = null;
  }
  return (
    <div class="row fill">
      {match.phase === "playing" && seats.length > 0 && !match.active && (
        <Action off={!table.allows("undo") || !!table.forecast.match.undoRequest} run={undo}>
          {t.undo}
        </Action>
      )}
      {view.rules && (match.result || !isBetweenPeople(match)) && (
        <Action run={() => start(playOnFrom(match, seats, view, position))}>{t.playOn}</Action>
      )}
      {!match.result && (
        <Action class="primary" run={() => table.browse(match.ply)}>
          {t.present}
        </Action>
      )}
    </div>
  );
}
