import type { ComponentChildren } from "preact";
import { entrantName, type Fixture, type League, opponentIn } from "../../../../packages/match/index.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { isDurable } from "../../platform/storage.ts";
import { formatCountdown, formatDate } from "../../platform/time.ts";
import { followList, listed } from "../../profile/list.ts";
import { liveKey } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { useWhileShown } from "../../ui/repeat.ts";
import { useTimeLeft } from "../../ui/time-left.ts";
import { leagueClient } from "./client.ts";
import type { Followed } from "./follow.ts";
import { formatPoints } from "./words.ts";

const t = wordsOf("leagueYours");

/** With every round open at once there may be a hundred, which the rounds list. */
const MOST_SHOWN = 3;

/** What an entrant is to do next. */
export default function Yours({ league, mine, change }: Followed & { mine: number }): ComponentChildren {
  const { id, phase, entrants, fixtures, standings } = league;
  const standing = standings.find(({ entrant }) => entrant === mine);
  const open = fixtures.filter((one) => !one.result && one.entrants.includes(mine));
  const withdrawn = entrants[mine - 1]?.withdrawn;
  const active = !withdrawn && phase !== "finished";
  useWhileShown(
    (signal) => open.length > 0 && followList(signal),
    [liveKey(), `${open.map(({ match }) => match)}`],
  );
  const isAwaited = ({ match }: Fixture): number =>
    Number(listed().some((one) => one.id === match && one.awaited));
  const first = open.toSorted((a, b) => isAwaited(b) - isAwaited(a)).slice(0, MOST_SHOWN);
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
        {!!standing?.played &&
          (league.system !== "knockout" || standing.place > 1 || phase === "finished") && (
            <p>
              {t("standing", {
                place: standing.place,
                of: standings.length,
                points: formatPoints(standing.points),
              })}
            </p>
          )}
        {open.length > MOST_SHOWN && <p class="muted">{t("open", { count: open.length })}</p>}
        {open.length === 0 && <p class="muted">{idleWords(league, mine)}</p>}
      </div>
      <div class="row fill">
        {first.map((fixture, index) => (
          <Open
            key={fixture.match}
            match={fixture.match}
            leads={index === 0}
            name={entrantName(league, opponentIn(fixture.entrants, mine) ?? 0)}
          />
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

/** Why an entrant has no match to play. */
function idleWords(league: League, mine: number): string {
  const { phase, cancelled, previous, system, round, rounds, entrants, fixtures, standings } = league;
  const { withdrawn, absent } = entrants[mine - 1] ?? {};
  if (withdrawn) return t(absent ? "absent" : "withdrawn");
  if (cancelled) return t("cancelled");
  if (phase === "entering") return previous ? `${t("entering")} ${t("carried")}` : t("entering");
  if (phase === "finished") return t("done");
  const newest = fixtures.findLast((one) => one.entrants.includes(mine));
  const bye = newest?.entrants.length === 1;
  if (system === "knockout") {
    const isOut = standings.some(({ entrant, place }) => entrant === mine && place > 1);
    return isOut ? t("out") : `${t(bye ? "bye" : "through")} ${t("opponent")}`;
  }
  const then = t(round === rounds ? "done" : "playing");
  return newest?.round !== round ? `${t("sitsOut")} ${then}` : bye ? `${t("bye")} ${then}` : then;
}

/** The profile's list knows whose turn it is. */
function Open({
  match,
  name,
  leads,
}: {
  match: string | null;
  name: string;
  leads: boolean;
}): ComponentChildren {
  const entry = listed().find(({ id, result }) => id === match && !result);
  const turn = entry?.invited
    ? "seat"
    : entry?.awaited
      ? "turn"
      : entry?.phase === "joining"
        ? "notHere"
        : "theirs";
  return (
    <div class="league-open">
      <a class={leads && entry?.awaited !== false ? "button primary large" : "button"} href={`/m/${match}`}>
        {t("play", { name })}
      </a>
      {entry && (
        <p>
          <b role="status">{t(turn, { name })}</b> {entry.deadline && <Left deadline={entry.deadline} />}
        </p>
      )}
    </div>
  );
}

function Left({ deadline }: { deadline: string }): ComponentChildren {
  return (
    <span class="muted" role="timer">
      {t("left", { time: formatCountdown(useTimeLeft(deadline)), date: formatDate(deadline) })}
    </span>
  );
}
