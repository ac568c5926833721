import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { progressInWords } from "../../../../packages/match/index.ts";
import { describeClock } from "../../describe/terms.ts";
import { loadGames } from "../../games/list.ts";
import { describeOptions, titleOf } from "../../games/words.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { liveKey, profile } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { onDemand, useLoaded } from "../../ui/loading.tsx";
import { useTitle } from "../../ui/title.ts";
import type { Followed } from "./follow.ts";
import { changeHosted, hosted } from "./saved.ts";
import { say } from "./words.ts";

const t = wordsOf("leagueHeading");

const Settings = onDemand(() => import("./host/settings.tsx"), true);
const Links = onDemand(() => import("./links.tsx"), true);

export function Heading(followed: Followed): ComponentChildren {
  const { league, mine, host } = followed;
  const { id, title, type, options, clock, system, legs, you, phase, previous, next } = league;
  const urged = (mine || you?.host) && phase !== "finished" && liveKey() && !profile.value?.linkKept;
  const dialog = useSignal<"links" | "settings" | "next" | null>(null);
  const show = (name: typeof dialog.value) => (): void => {
    dialog.value = name;
  };
  useTitle(title);
  useEffect(() => changeHosted(id, { title, type }), [id, title, type]);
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
          <div class="row">
            {host && (
              <Action class="icon options" label={t("settings")} run={show("settings")}>
                <span class="on-wide">{t("settings")}</span>
              </Action>
            )}
            <button type="button" class="icon links" onClick={show("links")}>
              {t("links")}
            </button>
          </div>
        </div>
      </div>
      {(previous || next || (host && phase === "finished")) && (
        <div class="row spread league-seasons">
          {previous && <a href={`/l/${previous}`}>‹ {t("previous")}</a>}
          {next && (
            <a class="button primary" href={`/l/${next}`}>
              {t("next")} ›
            </a>
          )}
          {!next && host && phase === "finished" && (
            <Action class="primary" run={show("next")}>
              {t("makeNext")}
            </Action>
          )}
        </div>
      )}
      {urged && (
        <p class="note small">
          {t("urgeProfile")} <a href="/me">{t("keepProfile")}</a>
        </p>
      )}
      {hosted(id)?.linkKept === false && !you?.host && (
        <div class="note row">
          <p>{t("urge")}</p>
          <button type="button" onClick={show("links")}>
            {t("keep")}
          </button>
        </div>
      )}
      {dialog.value === "links" && <Links {...followed} onClose={show(null)} />}
      {host && (dialog.value === "settings" || dialog.value === "next") && (
        <Settings {...followed} host={host} forNext={dialog.value === "next"} onClose={show(null)} />
      )}
    </>
  );
}
