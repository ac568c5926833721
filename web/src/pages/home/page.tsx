import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useOffers } from "../../new-match/offers.ts";
import { translated } from "../../platform/i18n.ts";
import { keysStartingWith } from "../../platform/storage.ts";
import { savedIds } from "../../saved/matches.ts";
import { profile } from "../../saved/profile.ts";
import { onDemand, Pending, useLoaded } from "../../ui/loading.tsx";
import { NameField } from "../../ui/name-field.tsx";
import { useTitle } from "../../ui/title.ts";
import { WhenNear } from "../../ui/when-near.tsx";
import { GameCard } from "./game-card.tsx";

const t = translated({
  en: {
    title: "Play by sending a link",
    lead: "Games from the back of a maths notebook. No account, and every move is saved.",
    scores: "High scores",
    elsewhere: "Started on another device?",
    how: "Your profile's link brings all your matches here, and a match's private link brings one seat.",
  },
  ru: {
    title: "Отправьте ссылку и играйте",
    lead: "Игры с последней страницы тетради в клетку. Без регистрации, каждый ход сохраняется.",
    scores: "Рекорды",
    elsewhere: "Начали на другом устройстве?",
    how: "Ссылка профиля перенесёт сюда все ваши партии, а личная ссылка партии — одно место.",
  },
});

const PasteLink = onDemand(() => import("../../ui/paste-link.tsx"));
const YourLeagues = onDemand(() => import("../league/your-leagues.tsx"), true);
const Scores = onDemand(() => import("./scores.tsx"));

export default function Home(): ComponentChildren {
  useTitle(t.title);
  const offers = useOffers();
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
            <span>{t.title}</span>
          </h1>
          <p>{t.lead}</p>
        </div>
        <NameField />
      </div>
      {YourMatches ? <YourMatches /> : returning && <Pending error={list.error} />}
      <div class="game-cards">
        {offers.map((offer) => (
          <GameCard key={offer.type} offer={offer} />
        ))}
      </div>
      {(profile.value || keysStartingWith("league:").length > 0) && (
        <WhenNear>
          <YourLeagues />
        </WhenNear>
      )}
      <div class="pair">
        <section class="sheet stack scores" aria-label={t.scores}>
          <h2>{t.scores}</h2>
          <WhenNear>
            <Scores />
          </WhenNear>
        </section>
        <section class="sheet stack">
          <h2>{t.elsewhere}</h2>
          <p class="muted">{t.how}</p>
          <WhenNear>
            <PasteLink />
          </WhenNear>
        </section>
      </div>
    </div>
  );
}
