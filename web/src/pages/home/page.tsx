import type { ComponentChildren } from "preact";
import { useOffers } from "../../new-match/offers.ts";
import { translated } from "../../platform/i18n.ts";
import { onDemand } from "../../ui/loading.tsx";
import { NameField } from "../../ui/name-field.tsx";
import PasteLink from "../../ui/paste-link.tsx";
import { useTitle } from "../../ui/title.ts";
import { WhenNear } from "../../ui/when-near.tsx";
import { GameCard } from "./game-card.tsx";
import { YourMatches } from "./your-matches.tsx";

const t = translated({
  en: {
    title: "Play by sending a link",
    lead: "Games from the back of a maths notebook. No account, and every move is saved.",
    scores: "High scores",
    elsewhere: "Started on another device?",
    how: "Your private link brings your seat here. Find it under Links in the match.",
  },
  ru: {
    title: "Отправьте ссылку и играйте",
    lead: "Игры с последней страницы тетради в клетку. Без регистрации, каждый ход сохраняется.",
    scores: "Рекорды",
    elsewhere: "Начали на другом устройстве?",
    how: "Личная ссылка перенесёт ваше место сюда. Она в партии, в разделе «Ссылки».",
  },
});

const Scores = onDemand(() => import("./scores.tsx"));

export default function Home(): ComponentChildren {
  useTitle(t.title);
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
      <YourMatches />
      <div class="game-cards">
        {useOffers().map((offer) => (
          <GameCard key={offer.type} offer={offer} />
        ))}
      </div>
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
          <PasteLink />
        </section>
      </div>
    </div>
  );
}
