import type { ComponentChildren } from "preact";
import type { Result as Outcome } from "../../../../../packages/match/index.ts";
import { isFreeform } from "../../../describe/game-info.ts";
import { nameOf } from "../../../describe/wording.ts";
import { start } from "../../../new-match/start.ts";
import { formatNumber, translated } from "../../../platform/i18n.ts";
import { navigate } from "../../../platform/router.ts";
import { isBetweenPeople } from "../../../play/people.ts";
import { joinRematch, playAgain, takeBack } from "../../../play/sequel.ts";
import type { Table } from "../../../play/table.ts";
import { Action } from "../../../ui/action.tsx";

const t = translated({
  en: {
    resign: (name: string) => `${name} resigned.`,
    timeout: (name: string) => `${name} ran out of time.`,
    cancelled: (name: string) => `${name} cancelled the match.`,
    late: "Time ran out.",
    limit: "The log is full.",
    score: "Score:",
    rematch: "Rematch",
    offered: "A rematch is on offer.",
    accept: "Go to the rematch",
    again: "Play again",
    own: "Play this game",
    takeBack: "Take back",
    takeBackDetail: "Taking back opens a new, unranked match from before your last move.",
  },
  ru: {
    resign: (name) => `${name} сдаётся.`,
    timeout: (name) => `${name}: время вышло.`,
    cancelled: (name) => `${name} отменяет партию.`,
    late: "Время вышло.",
    limit: "Журнал заполнен.",
    score: "Счёт:",
    rematch: "Реванш",
    offered: "Предложен реванш.",
    accept: "Перейти к реваншу",
    again: "Ещё раз",
    own: "Сыграть самому",
    takeBack: "Переходить",
    takeBackDetail: "«Переходить» откроет новую партию вне рекордов с позиции до вашего последнего хода.",
  },
});

export default function Result({ table, result }: { table: Table; result: Outcome }): ComponentChildren {
  const { match, seats, view } = table;
  const { reason, by, scores } = result;
  const seated = seats.length > 0;
  const everyoneCame = match.players.length === match.seats.length;
  const rematches = seated && everyoneCame && (isBetweenPeople(match) || seats.length > 1);
  const canTakeBack = seated && view.rules && match.ply > 0 && table.canUndo;

  let why = reason === "limit" ? t.limit : reason === "timeout" ? t.late : "";
  if (by && reason !== "rules" && reason !== "limit" && reason !== "agreed" && match.seats.length > 1)
    why = t[reason](nameOf(match, by));
  return (
    <section class="sheet stack result">
      {why && <p>{why}</p>}
      {scores && (
        <p>
          {t.score} <b>{scores.map(formatNumber).join(" : ")}</b>
        </p>
      )}
      {match.rematch && <p role="status">{t.offered}</p>}
      <div class="row fill">
        {rematches ? (
          <Action class="primary" run={async () => navigate(`/m/${await joinRematch(table)}`)}>
            {match.rematch ? t.accept : t.rematch}
          </Action>
        ) : match.rematch ? (
          <a class="button primary" href={`/m/${match.rematch}`}>
            {t.accept}
          </a>
        ) : (
          !isFreeform(match.type) && (
            <Action class="primary" run={() => start(playAgain(match, seats, view))}>
              {seated ? t.again : t.own}
            </Action>
          )
        )}
        {canTakeBack && (
          <Action class="icon undo" run={async () => start(await takeBack(table))}>
            {t.takeBack}
          </Action>
        )}
      </div>
      {canTakeBack && <p class="muted">{t.takeBackDetail}</p>}
    </section>
  );
}
