import type { ComponentChildren } from "preact";
import { type Entrant, entrantName, entryInWords, isGone } from "../../../../packages/match/index.ts";
import { wordsOf } from "../../platform/i18n.ts";
import type { Followed } from "./follow.ts";
import { say } from "./words.ts";

const t = wordsOf("leagueEntrants");

interface EntrantsProps extends Followed {
  /** The host's buttons. */
  tools?(entrant: Entrant): ComponentChildren;
  children?: ComponentChildren;
}

export default function Entrants({ league, mine, tools, children }: EntrantsProps): ComponentChildren {
  const expected = league.entrants.filter((one) => !isGone(one));
  return (
    <section class="sheet league-entrants" aria-label={t("title")}>
      <div class="row spread">
        <h2>{t("title")}</h2>
        <p class="muted">
          {expected.length
            ? t("count", { joined: expected.filter(({ joined }) => joined).length, all: expected.length })
            : t("nobody")}
        </p>
      </div>
      <ul class="ruled">
        {(tools ? league.entrants : expected).map((one) => (
          <li key={one.entrant} class={one.entrant === mine ? "mine" : ""}>
            <span>
              <bdi>{one.name}</bdi>
              {entrantName(league, one.entrant).endsWith(` (${one.entrant})`) && <span>({one.entrant})</span>}{" "}
              {one.entrant === mine && <small class="tag">{t("you")}</small>}{" "}
              <bdi class="muted">{one.team}</bdi>
            </span>
            <small class={one.joined && !one.withdrawn ? "joined" : "muted"}>
              {entryInWords(one, league, say)}
            </small>
            {tools?.(one)}
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
