import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../../../packages/match/index.ts";
import { Picture } from "../../games/picture.tsx";
import { wordsOf } from "../../platform/i18n.ts";
import { cardId, GameCard } from "./game-card.tsx";

const t = wordsOf("home");

/** Games for company come before those that can be played alone. A phone shows them all at a glance first. */
export function Games({ offers }: { offers: GameInfo[] }): ComponentChildren {
  const isSolo = ({ players }: GameInfo): number => Number(players.min === 1);
  const ordered = [...offers].sort((one, other) => isSolo(one) - isSolo(other));

  function goTo(event: Event, type: string): void {
    // The address keeps no trace, so Back leaves the page as it would have.
    event.preventDefault();
    const card = document.getElementById(cardId(type));
    card?.scrollIntoView();
    card?.querySelector("button")?.focus({ preventScroll: true });
  }

  return (
    <>
      <nav class="game-index" aria-label={t("games")} hidden={offers.length === 0}>
        {ordered.map((offer) => (
          <a key={offer.type} href={`#${cardId(offer.type)}`} onClick={(event) => goTo(event, offer.type)}>
            <Picture game={offer} />
            {offer.title}
          </a>
        ))}
      </nav>
      <div class="game-cards">
        {ordered.map((offer) => (
          <GameCard key={offer.type} offer={offer} />
        ))}
      </div>
    </>
  );
}
