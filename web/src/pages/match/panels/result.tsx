import type { ComponentChildren } from "preact";
import { admitRematch, NO_SEAT } from "../../../../../packages/match/index.ts";
import { isFreeform } from "../../../describe/game-info.ts";
import { translated } from "../../../platform/i18n.ts";
import { passes } from "../../../play/passes.ts";
import { isBetweenPeople } from "../../../play/people.ts";
import type { Table } from "../../../play/table.ts";
import { secretsOf } from "../../../saved/matches.ts";
import { Action } from "../../../ui/action.tsx";
import { onDemand } from "../../../ui/loading.tsx";

const t = translated({
  en: {
    again: "Play again",
    own: "Play this game",
    takeBack: "Take back",
    takeBackDetail: "Taking back opens a new, unranked match from before your last move.",
  },
  ru: {
    again: "Ещё раз",
    own: "Сыграть самому",
    takeBack: "Переходить",
    takeBackDetail: "«Переходить» откроет новую партию вне рекордов с позиции до вашего последнего хода.",
  },
});

const Rematch = onDemand(() => import("./rematch.tsx"));

/** What can follow a finished match. */
export default function Result({ table }: { table: Table }): ComponentChildren {
  const { match, seats, view } = table;
  const seated = seats.length > 0;
  // A rematch keeps the options, so on one device it would repeat a position that was played on from.
  const rivals = isBetweenPeople(match) || (seats.length > 1 && !secretsOf(match.id).origin);
  const rematches = !!match.rematch || (rivals && passes(() => admitRematch(match, seats[0] ?? NO_SEAT)));
  const canTakeBack = seated && view.rules && table.lastOwnPly !== -1;
  const begin = (kind: "playAgain" | "takeBack") => async (): Promise<void> => {
    const [{ start }, sequels] = await Promise.all([
      import("../../../new-match/start.ts"),
      import("../../../play/sequel.ts"),
    ]);
    await start(await sequels[kind](table));
  };
  return (
    <section class="sheet stack result">
      {rematches && <Rematch key={match.rematch} table={table} />}
      <div class="row fill">
        {!rematches && !isFreeform(match.type) && (
          <Action class="primary" run={begin("playAgain")}>
            {seated ? t.again : t.own}
          </Action>
        )}
        {canTakeBack && (
          <Action class="icon undo" run={begin("takeBack")}>
            {t.takeBack}
          </Action>
        )}
      </div>
      {canTakeBack && <p class="muted">{t.takeBackDetail}</p>}
    </section>
  );
}
