import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useOffers } from "../../new-match/offers.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { keysStartingWith } from "../../platform/storage.ts";
import { savedIds } from "../../saved/matches.ts";
import { profile } from "../../saved/profile.ts";
import { onDemand, Pending, useLoaded } from "../../ui/loading.tsx";
import { NameField } from "../../ui/name-field.tsx";
import { useTitle } from "../../ui/title.ts";
import { WhenNear } from "../../ui/when-near.tsx";
import { Games } from "./games.tsx";

const t = wordsOf("home");

const PasteLink = onDemand(() => import("../../ui/paste-link.tsx"));
const YourLeagues = onDemand(() => import("../league/your-leagues.tsx"), true);
const Scores = onDemand(() => import("./scores.tsx"));

export default function Home(): ComponentChildren {
  useTitle(t("title"));
  const { offers, error } = useOffers();
  // The page waits for the list, which would otherwise push the buttons from under a finger.
  const returning = useRef(!!profile.value || savedIds().length > 0).current;
  const list = useLoaded(
    async () => (returning || profile.value) && import("./your-matches.tsx"),
    [returning || !!profile.value],
  );
  const YourMatches = list.value ? list.value.default : null;
  if (returning && !YourMatches && !list.error) return <Pending />;
  return (
    <div class="home">
      <div class="hero">
        <div>
          <h1 class="marked">
            <span>{t("title")}</span>
          </h1>
          <p>{t("lead")}</p>
        </div>
        <NameField />
      </div>
      {YourMatches ? <YourMatches /> : returning && <Pending error={list.error} />}
      {offers.length === 0 && <Pending error={error} />}
      <Games offers={offers} />
      {(profile.value || keysStartingWith("league:").length > 0) && (
        <WhenNear>
          <YourLeagues />
        </WhenNear>
      )}
      <div class="pair" hidden={offers.length === 0}>
        <section class="sheet stack scores" aria-label={t("scores")}>
          <h2>{t("scores")}</h2>
          <WhenNear>
            <Scores />
          </WhenNear>
        </section>
        <section class="sheet stack">
          <h2>{t("elsewhere")}</h2>
          <p class="muted">{t("how")}</p>
          <WhenNear>
            <PasteLink />
          </WhenNear>
        </section>
      </div>
    </div>
  );
}
