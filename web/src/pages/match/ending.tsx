import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { allSeats, positionOf, type Result } from "../../../../packages/match/index.ts";
import { nameOf } from "../../describe/wording.ts";
import { formatNumber, translated } from "../../platform/i18n.ts";
import type { Table } from "../../play/table.ts";

const t = translated({
  en: {
    resign: (name: string) => `${name} resigned.`,
    timeout: (name: string) => `${name} ran out of time.`,
    cancelled: (name: string) => `${name} cancelled the match.`,
    late: "Time ran out.",
    league: "The league ended this match. Its page has the result.",
    limit: "The log is full.",
    agreed: "A draw was agreed.",
    score: "Score:",
  },
  ru: {
    resign: (name) => `${name} сдаётся.`,
    timeout: (name) => `${name}: время вышло.`,
    cancelled: (name) => `${name} отменяет партию.`,
    late: "Время вышло.",
    league: "Итог партии — на странице турнира.",
    limit: "Журнал заполнен.",
    agreed: "Ничья по соглашению.",
    score: "Счёт:",
  },
});

/** Why the match ended, under the line that says who won. */
export default function Ending({ table, result }: { table: Table; result: Result }): ComponentChildren {
  const { match, view } = table;
  const { reason, by, scores } = result;
  const line = useRef<HTMLParagraphElement>(null);
  // The last move on a long board is made far below.
  useEffect(() => void line.current?.parentElement?.scrollIntoView({ block: "nearest" }), []);

  const names = allSeats(match).map((seat) => nameOf(match, seat));
  const byRules = reason === "rules" && view.describeEnd?.(positionOf(match), result.winner, names);
  let why = reason === "timeout" ? t.late : byRules;
  if (reason === "limit" || reason === "agreed") why = t[reason];
  else if (by && reason !== "rules" && names.length > 1) why = t[reason](nameOf(match, by));
  else if (match.league && reason === "cancelled") why = t.league;
  return (
    <p class="ending" ref={line}>
      {why && <span>{why} </span>}
      {scores && !byRules && (
        <span>
          {t.score} <b>{scores.map(formatNumber).join(" : ")}</b>
        </span>
      )}
    </p>
  );
}
