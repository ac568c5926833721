import type { ComponentChildren } from "preact";
import { admitRematch, NO_SEAT } from "../../../../../packages/match/index.ts";
import { isFreeform } from "../../../games/list.ts";
import { start } from "../../../new-match/start.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { passes } from "../../../play/passes.ts";
import { isBetweenPeople } from "../../../play/people.ts";
import type { Sequel } from "../../../play/sequel.ts";
import { playAgain, takeBack } from "../../../play/sequel.ts";
import type { Table } from "../../../play/table.ts";
import { secretsOf } from "../../../saved/matches.ts";
import { Action } from "../../../ui/action.tsx";
import { onDemand } from "../../../ui/loading.tsx";

const t = wordsOf("matchResult");

const Rematch = onDemand(() => import("./rematch.tsx"));

/** What can follow a finished match. */
export default function Result({ table }: { table: Table }): ComponentChildren {
  const { match, seats, game } = table;
  const seated = seats.length > 0;
  // A rematch keeps the options, so on one device it would repeat a position that was played on from.
  const rivals = isBetweenPeople(match) || (seats.length > 1 && !secretsOf(match.id).origin);
  const rematches = !!match.rematch || (rivals && passes(() => admitRematch(match, seats[0] ?? NO_SEAT)));
  const canTakeBack = seated && game.board.optionsAt && table.lastOwnPly !== -1;
  async function begin(making: Sequel | Promise<Sequel | undefined>): Promise<void> {
    const sequel = await making;
    if (sequel) await start(sequel);
  }

  return (
    <section class="sheet stack result">
      {rematches && <Rematch key={match.rematch} table={table} />}
      <div class="row fill">
        {!rematches && !isFreeform(match.type) && (
          <Action class="primary" run={() => begin(playAgain(table))}>
            {seated ? t("again") : t("own")}
          </Action>
        )}
        {canTakeBack && (
          <Action class="icon undo" run={() => begin(takeBack(table))}>
            {t("takeBack")}
          </Action>
        )}
      </div>
      {canTakeBack && <p class="muted">{t("takeBackDetail")}</p>}
    </section>
  );
}
