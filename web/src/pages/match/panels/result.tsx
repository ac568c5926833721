import type { ComponentChildren } from "preact";
import { admitRematch, NO_SEAT, nameInWords } from "../../../../../packages/match/index.ts";
import { say } from "../../../describe/wording.ts";
import { isFreeform } from "../../../games/list.ts";
import { start } from "../../../new-match/start.ts";
import { client } from "../../../platform/api.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { passes } from "../../../play/passes.ts";
import { isBetweenPeople } from "../../../play/people.ts";
import { isHelped } from "../../../play/ranking.ts";
import type { Sequel } from "../../../play/sequel.ts";
import { playAgain, takeBack } from "../../../play/sequel.ts";
import type { Table } from "../../../play/table.ts";
import { secretsOf } from "../../../saved/matches.ts";
import { Action } from "../../../ui/action.tsx";
import { onDemand, useLoaded } from "../../../ui/loading.tsx";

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
      {match.seats.length === 1 && game.info?.ranking && <Ranking table={table} />}
    </section>
  );
}

function Ranking({ table: { id, match, session } }: { table: Table }): ComponentChildren {
  const { value: score } = useLoaded(
    (signal) => client.match(id).score({ signal }),
    [session.connected.value],
  );
  if (score === undefined) return null;
  const text = score
    ? t("ranked", { name: nameInWords(score.name, say) })
    : t(isHelped(match) ? "helped" : "unranked");
  return <p class="ranking">{text}</p>;
}
