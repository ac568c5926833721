import type { ComponentChildren } from "preact";
import { allSeats, type Match } from "../../../../packages/match/index.ts";
import { Rules } from "../../describe/rules.tsx";
import { describeClock } from "../../describe/terms.ts";
import { nameOf } from "../../describe/wording.ts";
import { titleOf } from "../../games/words.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { formatDate } from "../../platform/time.ts";
import { Action } from "../../ui/action.tsx";
import { useTitle } from "../../ui/title.ts";

const t = wordsOf("leagueFixture");

/** What a fixture's page shows an entrant who hasn't taken their seat. */
export default function Fixture({ match, onJoin }: { match: Match; onJoin(): unknown }): ComponentChildren {
  const { type, league, clock, phase, deadline } = match;
  useTitle(t("title"));
  return (
    <div class="invitation">
      <section class="sheet stack">
        <h1 class="marked">
          <small>{t("title")}</small> <span>{titleOf(type)}</span>
        </h1>
        <p>
          <b>
            {allSeats(match)
              .map((seat) => nameOf(match, seat))
              .join(" – ")}
          </b>
        </p>
        <ul class="terms">
          <li>{describeClock(clock)}</li>
          {phase === "joining" && deadline && <li>{t("joinBy", { date: formatDate(deadline) })}</li>}
        </ul>
        <Action class="primary large" run={onJoin}>
          {t("join")}
        </Action>
        <div class="row fill">
          <a class="button" href={`/l/${league}`}>
            {t("league")}
          </a>
          <Action run={async () => (await import("./forfeit.ts")).forfeit(match)}>{t("decline")}</Action>
        </div>
      </section>
      <section class="sheet stack">
        <h2>{t("rules")}</h2>
        <Rules type={type} />
      </section>
    </div>
  );
}
