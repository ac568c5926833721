import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  allSeats,
  causeInWords,
  handoversInWords,
  positionOf,
  type Result,
} from "../../../../packages/match/index.ts";
import { nameOf, say } from "../../describe/wording.ts";
import { formatNumber, translated } from "../../platform/i18n.ts";
import type { Table } from "../../play/table.ts";

const t = translated({
  en: {
    league: "The league ended this match. Its page has the result.",
    score: "Score:",
  },
  ru: {
    league: "Итог партии — на странице турнира.",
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
  // A player who is alone needn't be named, and the heading has said that they gave up.
  const named = names.length > 1 ? by : undefined;
  const isTold = reason !== "rules" && (named || (reason !== "resign" && reason !== "cancelled"));
  let why = isTold ? causeInWords({ ...result, by: named }, (seat) => nameOf(match, seat), say) : byRules;
  if (!why && match.league && reason === "cancelled") why = t.league;
  return (
    <p class="ending" ref={line}>
      {why && <span>{why} </span>}
      {scores && !byRules && (
        <span>
          {t.score} <b>{scores.map(formatNumber).join(" : ")}</b>
        </span>
      )}
      {handoversInWords(match, say).map((sentence) => (
        <span key={sentence}> {sentence}</span>
      ))}
    </p>
  );
}
