import type { ComponentChildren } from "preact";
import { entrantName } from "../../../../packages/match/index.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { isDurable } from "../../platform/storage.ts";
import { liveKey } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { leagueClient } from "./client.ts";
import type { Followed } from "./follow.ts";
import { formatPoints } from "./words.ts";

const t = wordsOf("leagueYours");

/** With every round open at once there may be a hundred, which the rounds list. */
const MOST_SHOWN = 3;

/** What an entrant is to do next. */
export default function Yours({ league, mine, change }: Followed & { mine: number }): ComponentChildren {
  const { id, phase, round, rounds, entrants, fixtures, standings } = league;
  const standing = standings.find(({ entrant }) => entrant === mine);
  const open = fixtures.filter((one) => !one.result && one.entrants.includes(mine));
  const withdrawn = entrants[mine - 1]?.withdrawn;
  const active = !withdrawn && phase !== "finished";
  const over = phase === "finished" || (phase === "playing" && round === rounds);
  async function withdraw(): Promise<void> {
    const detail = phase === "entering" ? t("before") : t("after");
    if (await confirm({ title: t("question"), detail, action: t("withdraw") }))
      await change(() => leagueClient(id, liveKey()).withdraw(mine));
  }
  return (
    <section class="sheet league-yours" aria-label={t("you")}>
      <div>
        <p>
          {t("you")} <b class="hand">{entrantName(league, mine)}</b>
        </p>
        {!!standing?.played && (
          <p>
            {t("standing", {
              place: standing.place,
              of: standings.length,
              points: formatPoints(standing.points),
            })}
          </p>
        )}
        {open.length > MOST_SHOWN && <p class="muted">{t("open", { count: open.length })}</p>}
        {open.length === 0 && <p class="muted">{withdrawn ? t("withdrawn") : over ? t("done") : t(phase)}</p>}
      </div>
      <div class="row fill">
        {open.slice(0, MOST_SHOWN).map(({ match, entrants: pair }, index) => (
          <a key={match} class={index ? "button" : "button primary large"} href={`/m/${match}`}>
            {t("play", { name: entrantName(league, pair.find((other) => other !== mine) ?? 0) })}
          </a>
        ))}
      </div>
      {active && !isDurable("profile") && <p class="note">{t("blocked")}</p>}
      {active && (
        <div class="row spread small">
          <a href="/me">{t("told")}</a>
          <Action class="quiet" run={withdraw}>
            {t("withdraw")}
          </Action>
        </div>
      )}
    </section>
  );
}
