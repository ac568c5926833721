import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { entrantName, type League } from "../../../../packages/match/index.ts";
import { SYSTEMS } from "../../../../packages/match/systems/index.ts";
import { formatNumber, wordsOf } from "../../platform/i18n.ts";
import type { Followed } from "./follow.ts";
import { formatPoints, say } from "./words.ts";

const t = wordsOf("leagueStandings");

/** More rows than a phone shows at once. */
const LONG = 16;
const COUNTS = ["played", "won", "tied", "lost"] as const;

export function Teams({ league }: { league: League }): ComponentChildren {
  const { teams } = league;
  // Places go by points a match, which shows only where the teams have played different numbers.
  const isUneven = new Set(teams.map(({ played }) => played)).size > 1;
  return (
    <ol class={teams.length > 4 ? "sheet league-teams many" : "sheet league-teams"} aria-label={t("teams")}>
      {teams.map(({ place, team, points, played }) => (
        <li key={team} value={place} class={place === 1 && points > 0 ? "leads" : ""}>
          <bdi>{team}</bdi> <b>{formatPoints(points)}</b>
          {isUneven && !!played && (
            <small class="muted average">
              {t("aMatch", {
                count: played,
                points: formatNumber(Math.round((100 * points) / played) / 100),
              })}
            </small>
          )}
        </li>
      ))}
    </ol>
  );
}

export function Standings({
  league,
  mine,
  onChoose,
}: Followed & { onChoose(entrant: number): void }): ComponentChildren {
  const { tieBreak } = SYSTEMS[league.system];
  const sought = useSignal("");
  const rows = league.standings.filter(({ name, team }) =>
    `${name} ${team ?? ""}`.toLowerCase().includes(sought.value.trim().toLowerCase()),
  );
  return (
    <section class="sheet stack">
      {league.standings.length > LONG && (
        <input
          type="search"
          aria-label={t("find")}
          placeholder={t("find")}
          onInput={({ currentTarget }) => {
            sought.value = currentTarget.value;
          }}
        />
      )}
      <table class="league-standings" aria-label={t("title")}>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t("place")}</span>
            </th>
            <th scope="col" class="who">
              {t("name")}
            </th>
            <th scope="col">{t("points")}</th>
            {COUNTS.map((count) => (
              <th key={count} scope="col" class={count}>
                {t(count)}
              </th>
            ))}
            {tieBreak && <th scope="col">{t("tieBreak")}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.entrant} class={row.entrant === mine ? "mine" : ""}>
              <td
                class={
                  row.place === 1 && row.points > 0 && (tieBreak || league.phase === "finished")
                    ? "place leads"
                    : "place"
                }
              >
                <span>{row.place}</span>
              </td>
              <th scope="row" class="who">
                <button type="button" onClick={() => onChoose(row.entrant)}>
                  <bdi>{entrantName(league, row.entrant)}</bdi>
                  {row.entrant === mine && <small class="tag">{t("you")}</small>}
                  {row.team && <bdi class="muted">{row.team}</bdi>}
                  {league.entrants[row.entrant - 1]?.withdrawn && (
                    <small class="tag">
                      {say(league.entrants[row.entrant - 1]?.absent ? "stayedAway" : "withdrew")}
                    </small>
                  )}
                  {row.annulled && <small class="tag">{say("annulled")}</small>}
                  {league.entrants[row.entrant - 1]?.handedOver && (
                    <small class="tag">{say("handedOver")}</small>
                  )}
                </button>
              </th>
              <td class="hand">{formatPoints(row.points)}</td>
              {COUNTS.map((count) => (
                <td key={count} class={count}>
                  {row[count]}
                </td>
              ))}
              {tieBreak && <td class="muted">{formatPoints(row.tieBreak)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        {rows.length === 0 ? t("none") : tieBreak ? `${t("scoring")} ${t(tieBreak)}` : t("byRound")}{" "}
        {rows.some(({ annulled }) => annulled) && t("annulled")}
      </p>
    </section>
  );
}
