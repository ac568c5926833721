import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { endingWords } from "../../../../packages/games/ending.ts";
import {
  allSeats,
  causeInWords,
  declinerOf,
  handoversInWords,
  positionOf,
  type Result,
} from "../../../../packages/match/index.ts";
import { nameOf, say } from "../../describe/wording.ts";
import { sayOf } from "../../games/words.ts";
import { formatNumber, wordsOf } from "../../platform/i18n.ts";
import type { Table } from "../../play/table.ts";

const t = wordsOf("matchEnding");

/** Why the match ended, under the line that says who won. */
export default function Ending({ table, result }: { table: Table; result: Result }): ComponentChildren {
  const { match, game } = table;
  const { reason, by, scores } = result;
  const line = useRef<HTMLParagraphElement>(null);
  // The last move on a long board is made far below.
  useEffect(() => void line.current?.parentElement?.scrollIntoView({ block: "nearest" }), []);

  const names = allSeats(match).map((seat) => nameOf(match, seat));
  const byRules = reason === "rules" && game.board.describeEnd?.(positionOf(match), sayOf(game.info));
  // A match that ended before its game had a code for that has none stored.
  const code = result.why ?? (reason === "rules" ? game.rules?.outcome(positionOf(match))?.why : undefined);
  const ending =
    game.info && endingWords({ ...game.info, ...game.info.translation }, { ...result, why: code }, names);
  // A player who is alone needn't be named, and the heading has said who gave up or declined.
  const named = names.length > 1 && !declinerOf(match, result) ? by : undefined;
  const isTold = reason !== "rules" && (named || (reason !== "resign" && reason !== "cancelled"));
  let why = isTold
    ? causeInWords({ ...result, by: named }, (seat) => nameOf(match, seat), say)
    : byRules || ending;
  if (!why && match.league && reason === "cancelled" && !by) why = t("league");
  return (
    <p class="ending" ref={line}>
      {why && <span>{why} </span>}
      {isTold && ending && <span>{ending} </span>}
      {scores && !byRules && (
        <span>
          {t("score")} <b>{scores.map(formatNumber).join(" : ")}</b>
        </span>
      )}
      {handoversInWords(match, say).map((sentence) => (
        <span key={sentence}> {sentence}</span>
      ))}
    </p>
  );
}
