import type { ComponentChildren } from "preact";
import { wordsOf } from "../../../platform/i18n.ts";
import { liveKey } from "../../../saved/profile.ts";
import { onDemand } from "../../../ui/loading.tsx";
import { useTitle } from "../../../ui/title.ts";
import { WhenNear } from "../../../ui/when-near.tsx";
import { allHosted } from "../saved.ts";
import { LeagueForm } from "./form.tsx";

const t = wordsOf("leagueNew");

const YourLeagues = onDemand(() => import("../your-leagues.tsx"), true);

export default function NewLeague(): ComponentChildren {
  useTitle(t("title"));
  return (
    <div class="league stack">
      <div class="league-head">
        <h1 class="marked">
          <span>{t("title")}</span>
        </h1>
        <p>{t("lead")}</p>
      </div>
      <LeagueForm />
      <WhenNear>{(liveKey() || allHosted().length > 0) && <YourLeagues />}</WhenNear>
    </div>
  );
}
