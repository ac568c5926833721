import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import {
  entrantName,
  type Fixture,
  fixtureInWords,
  opponentIn,
  pointsOf,
} from "../../../../packages/match/index.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { Action } from "../../ui/action.tsx";
import { crossOf } from "./cross.ts";
import type { Followed } from "./follow.ts";
import { formatPoints, keyOf, say, scoreOf } from "./words.ts";

const t = wordsOf("leagueCrosstable");

/** A whole table may have 10,000 cells, which a phone is slow to draw. */
const PAGE = 20;

export default function Crosstable({ league, mine }: Followed): ComponentChildren {
  const { rows, columns, at } = useMemo(() => crossOf(league), [league]);
  const swiss = league.system === "swiss";
  const own = Math.max(
    0,
    rows.findIndex(({ entrant }) => entrant === mine),
  );
  const from = useSignal(own - (own % PAGE));
  const turnBy = (count: number) => (): void => {
    from.value += count;
  };

  const handover = (entrant: number): ComponentChildren =>
    league.entrants[entrant - 1]?.handedOver && <small class="muted handed-over">{say("handedOver")}</small>;
  function score(entrant: number, fixture: Fixture): ComponentChildren {
    const { match, round, entrants, result } = fixture;
    const opponent = entrantName(league, opponentIn(entrants, entrant) ?? 0) || t("bye");
    const Cell = match ? "a" : "span";
    return (
      <Cell
        key={keyOf(fixture)}
        class={result?.winner === entrant ? "won" : result && pointsOf(entrant, result) === 0 ? "lost" : ""}
        href={match ? `/m/${match}` : undefined}
        title={`${t("round")} ${round}. ${fixtureInWords(fixture, league, say)}`}
      >
        <b>{scoreOf(entrant, fixture)}</b> {swiss && <bdi>{opponent}</bdi>}
      </Cell>
    );
  }
  return (
    <section class="sheet stack">
      {rows.length > PAGE && (
        <div class="row league-pager">
          <Action class="icon back" label={t("earlier")} off={from.value === 0} run={turnBy(-PAGE)} />
          <p role="status">
            {from.value + 1}–{Math.min(from.value + PAGE, rows.length)} {t("of")} {rows.length}
          </p>
          <Action
            class="icon on"
            label={t("later")}
            off={from.value + PAGE >= rows.length}
            run={turnBy(PAGE)}
          />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do */}
      <section class="league-cross" aria-label={t("title")} tabIndex={0}>
        <table class={swiss ? "by-round" : "by-opponent"}>
          <thead>
            <tr>
              <th scope="col">{t("name")}</th>
              <th scope="col">{t("points")}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  <bdi>{swiss ? `${t("round")} ${column}` : entrantName(league, column)}</bdi>
                  {!swiss && !rows.some(({ entrant }) => entrant === column) && handover(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(from.value, from.value + PAGE).map(({ entrant, place, points }) => (
              <tr key={entrant} class={entrant === mine ? "mine" : ""}>
                <th scope="row">
                  <span class="rank">{place}</span> <bdi>{entrantName(league, entrant)}</bdi>
                  {handover(entrant)}
                </th>
                <td class="hand">{formatPoints(points)}</td>
                {columns.map((column) => (
                  <td key={column} class={!swiss && column === entrant ? "self" : ""}>
                    {at(entrant, column).map((fixture) => score(entrant, fixture))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="muted">{t("how")}</p>
    </section>
  );
}
