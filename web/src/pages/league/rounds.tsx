import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { entrantName, type Fixture, fixtureInWords, type League } from "../../../../packages/match/index.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { Action } from "../../ui/action.tsx";
import { onDemand } from "../../ui/loading.tsx";
import type { Followed } from "./follow.ts";
import type { Focus } from "./tables.tsx";
import { say, scoreOf } from "./words.ts";

const t = wordsOf("leagueRounds");

const Ruling = onDemand(() => import("./host/ruling.tsx"), true);

/** One round, or one entrant's fixtures, so that the page stays short however long the league. */
export default function Rounds({
  focus,
  look,
  ...followed
}: Followed & { focus: Focus; look(focus: Focus): void }): ComponentChildren {
  const { league, mine, host } = followed;
  const { fixtures, standings } = league;
  const ruled = useSignal<string | null>(null);
  const rule = (match: string | null) => (): void => {
    ruled.value = match;
  };
  const { entrant, round = fixtures.find(({ result }) => !result)?.round ?? league.round } = focus;
  const shown = fixtures.filter((one) => (entrant ? one.entrants.includes(entrant) : one.round === round));
  const ruling = ruled.value && fixtures.find(({ match }) => match === ruled.value);
  const turnTo = (next: number): void => look({ tab: "rounds", round: next });
  const named = standings
    .map((row) => [row.entrant, entrantName(league, row.entrant)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <section class="sheet stack" aria-label={t("title")}>
      <div class="row league-pager">
        <Action
          class="icon back"
          label={t("earlier")}
          off={!!entrant || round <= 1}
          run={() => turnTo(round - 1)}
        />
        <select
          aria-label={t("choose")}
          value={entrant ? -entrant : round}
          onChange={({ currentTarget }) => {
            const chosen = Number(currentTarget.value);
            if (chosen > 0) turnTo(chosen);
            else look({ tab: "rounds", entrant: -chosen });
          }}
        >
          {Array.from({ length: league.round }, (_, index) => index + 1).map((number) => (
            <option key={number} value={number}>
              {t("round")} {number}
            </option>
          ))}
          <optgroup label={t("entrants")}>
            {named.map(([number, name]) => (
              <option key={number} value={-number}>
                {name}
              </option>
            ))}
          </optgroup>
        </select>
        <Action
          class="icon on"
          label={t("later")}
          off={!!entrant || round >= league.round}
          run={() => turnTo(round + 1)}
        />
      </div>
      {shown.length === 0 && <p class="muted">{t("none")}</p>}
      <ul class="ruled league-fixtures">
        {shown.map((fixture) => (
          <li
            key={`${fixture.round} ${fixture.entrants}`}
            class={mine && fixture.entrants.includes(mine) ? "mine" : ""}
          >
            <FixtureRow league={league} fixture={fixture} dated={!!entrant} />
            {host && fixture.match && (
              <Action
                class="quiet"
                label={`${t("rule")}: ${fixture.entrants.map((one) => entrantName(league, one)).join(", ")}`}
                run={rule(fixture.match)}
              >
                {t("rule")}
              </Action>
            )}
          </li>
        ))}
      </ul>
      {host && ruling && <Ruling {...followed} host={host} fixture={ruling} onClose={rule(null)} />}
    </section>
  );
}

function FixtureRow({
  league,
  fixture,
  dated,
}: {
  league: League;
  fixture: Fixture;
  dated: boolean;
}): ComponentChildren {
  const { match, round, entrants, result } = fixture;
  const Row = match ? "a" : "div";
  return (
    <Row class="fixture" href={match ? `/m/${match}` : undefined}>
      {entrants.map((one) => (
        <span key={one} class={result?.winner === one ? "side winner" : "side"}>
          <b class="hand">{scoreOf(one, fixture)}</b> <bdi>{entrantName(league, one)}</bdi>
        </span>
      ))}
      <span class="muted">
        {dated && `${t("round")} ${round} · `}
        {fixtureInWords(fixture, league, say)}
      </span>
    </Row>
  );
}
