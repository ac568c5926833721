import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { progressInWords } from "../../../../packages/match/index.ts";
import { describeClock } from "../../describe/terms.ts";
import { loadGames } from "../../games/list.ts";
import { describeOptions, titleOf } from "../../games/words.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { liveKey, profile } from "../../saved/profile.ts";
import { onDemand, useLoaded } from "../../ui/loading.tsx";
import { useTitle } from "../../ui/title.ts";
import type { Followed } from "./follow.ts";
import { hosted } from "./saved.ts";
import { say } from "./words.ts";

const t = wordsOf("leagueHeading");

const Links = onDemand(() => import("./links.tsx"), true);

export function Heading(followed: Followed): ComponentChildren {
  const { league, mine } = followed;
  const { id, title, type, options, clock, system, legs, you, phase } = league;
  const urged = (mine || you?.host) && phase !== "finished" && liveKey() && !profile.value?.linkKept;
  const showsLinks = useSignal(false);
  const show = (shown: boolean) => (): void => {
    showsLinks.value = shown;
  };
  useTitle(title);
  useLoaded(loadGames, []);
  const terms = [
    describeOptions(type, options),
    say(`systems.${system}`),
    legs > 1 && t("twice"),
    describeClock(clock),
  ];
  return (
    <>
      <div class="league-head">
        <h1 class="marked">
          <span dir="auto">{title}</span>
        </h1>
        <p>
          <b>{titleOf(type)}</b> <span class="muted">{terms.filter(Boolean).join(" · ")}</span>
        </p>
        <div class="row spread">
          <b class="progress" role="status">
            {progressInWords(league, say)}
          </b>
          <button type="button" class="icon links" onClick={show(true)}>
            {t("links")}
          </button>
        </div>
      </div>
      {urged && (
        <p class="note small">
          {t("urgeProfile")} <a href="/me">{t("keepProfile")}</a>
        </p>
      )}
      {hosted(id)?.linkKept === false && !you?.host && (
        <div class="note row">
          <p>{t("urge")}</p>
          <button type="button" onClick={show(true)}>
            {t("keep")}
          </button>
        </div>
      )}
      {showsLinks.value && <Links {...followed} onClose={show(false)} />}
    </>
  );
}
