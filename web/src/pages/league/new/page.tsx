import type { ComponentChildren } from "preact";
import { translated } from "../../../platform/i18n.ts";
import { liveKey } from "../../../saved/profile.ts";
import { onDemand } from "../../../ui/loading.tsx";
import { useTitle } from "../../../ui/title.ts";
import { WhenNear } from "../../../ui/when-near.tsx";
import { allHosted } from "../saved.ts";
import { LeagueForm } from "./form.tsx";

const t = translated({
  en: {
    title: "Organise a league",
    lead: "Paste the names and send out the links. The rounds, the clocks and the table look after themselves.",
  },
  ru: {
    title: "Проведите турнир",
    lead: "Вставьте имена и разошлите ссылки. Туры, часы и таблица дальше работают сами.",
  },
});

const YourLeagues = onDemand(() => import("../your-leagues.tsx"), true);

export default function NewLeague(): ComponentChildren {
  useTitle(t.title);
  return (
    <div class="league stack">
      <div class="league-head">
        <h1 class="marked">
          <span>{t.title}</span>
        </h1>
        <p>{t.lead}</p>
      </div>
      <LeagueForm />
      <WhenNear>{(liveKey() || allHosted().length > 0) && <YourLeagues />}</WhenNear>
    </div>
  );
}
