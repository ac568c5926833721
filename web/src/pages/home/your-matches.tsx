import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { MatchRow } from "../../describe/match-row.tsx";
import { wordsOf } from "../../platform/i18n.ts";
import { yourMatches } from "../../profile/entries.ts";
import { leagueTitles, learnOfLeagues } from "../../profile/league-news.ts";
import { followList, lastList, listed, listIsStale } from "../../profile/list.ts";
import { awaitsMe, REFRESH_MS, refreshMatches } from "../../saved/listing.ts";
import { liveKey, profile, toAdopt } from "../../saved/profile.ts";
import { unsent } from "../../saved/unsent.ts";
import { Action } from "../../ui/action.tsx";
import { useRepeated, useWhileShown } from "../../ui/repeat.ts";
import { Challenge } from "./challenge.tsx";

const t = wordsOf("homeYourMatches");

const SHOWN_AT_FIRST = 4;
const LEAGUES_EVERY_MS = 60_000;

export default function YourMatches(): ComponentChildren {
  const [all, pages] = [useSignal(false), useSignal(1)];
  const key = liveKey();
  // An adoption, or an answer to a command, changes the list.
  const busy = toAdopt.value.length + Object.keys(unsent.value).length > 0;
  // A key may have been refused only because the answer to its replacement, or to a merge, was lost.
  const follows = key ?? profile.value?.replacing ?? profile.value?.merging?.key;
  useWhileShown((signal) => follows && followList(signal, pages.value), [follows, pages.value, busy]);
  const offers = listed().filter(({ rematch }) => rematch).length;
  useRepeated(REFRESH_MS, (closed) => refreshMatches(yourMatches(), closed), [key, offers]);

  const matches = yourMatches();
  const leagues = [...new Set(matches.flatMap(({ league }) => league ?? []))].sort();
  const ended = matches.filter(({ league, result }) => league && result).length;
  useRepeated(
    LEAGUES_EVERY_MS,
    // The rows are good without it, and the next try comes by itself.
    async (signal) => void (key && (await learnOfLeagues(key, leagues, signal).catch(() => {}))),
    [key, leagues.join(), ended],
  );
  const urgent = matches.filter((match) => match.seats.length > 1 && awaitsMe(match)).length;
  const first = Math.max(SHOWN_AT_FIRST, urgent);
  return (
    <>
      {profile.value?.ended && (
        <p class="note" role="alert">
          {t("ended")} <a href="/me">{t("mend")}</a>
        </p>
      )}
      {matches.length > 0 && (
        <section class="sheet your-matches" aria-label={t("title")}>
          <h2>{t("title")}</h2>
          {key && listIsStale.value && <p class="stale">{t("stale")}</p>}
          <ul class="ruled">
            {matches.slice(0, all.value ? undefined : first).map((match) => (
              <MatchRow key={match.id} match={match} league={leagueTitles.value[match.league ?? ""]}>
                {match.invited && <Challenge match={match} />}
              </MatchRow>
            ))}
          </ul>
          {matches.length > first && (
            <Action
              class="quiet"
              run={() => {
                all.value = !all.value;
              }}
            >
              {all.value ? t("fewer") : t("all", { count: matches.length })}
            </Action>
          )}
          {key && lastList.value.more && (all.value || matches.length <= first) && (
            <Action
              class="quiet"
              run={() => {
                [all.value, pages.value] = [true, lastList.value.pages + 1];
              }}
            >
              {t("older")}
            </Action>
          )}
          {key && !profile.value?.linkKept && (
            <p class="note small">
              {t("urge")} <a href="/me">{t("save")}</a>
            </p>
          )}
        </section>
      )}
    </>
  );
}
