import type { ComponentChildren } from "preact";
import type { Match } from "../../../../../packages/match/index.ts";
import { translated } from "../../../platform/i18n.ts";
import type { Obstacle } from "../../../play/joining.ts";
import { Action } from "../../../ui/action.tsx";
import { onDemand } from "../../../ui/loading.tsx";

const t = translated({
  en: {
    used: "This invitation has been used. You can watch, or resume with your private link.",
    invalid: "This invitation doesn't work: it was replaced, or the link was cut short. Ask for a new one.",
    cancelled: "The match was cancelled, so it can't be joined.",
    expired: "The time to join this match has run out.",
    taken: "Someone else has taken the open seat. You can watch.",
    refused: "Your link to this seat no longer works. Use the newer one, or your profile's.",
    displaced: "The organiser has handed your seat over, so you can only watch.",
    back: "To play on, ask them for a new invitation.",
    key: "Your profile's key no longer works. If you play in this match, open the profile's new link.",
    free: "A seat is free.",
    join: "Join",
  },
  ru: {
    used: "Это приглашение уже использовано. Можно смотреть или вернуться по личной ссылке.",
    invalid: "Это приглашение не работает: его заменили, или ссылка обрезана. Попросите новое.",
    cancelled: "Партия отменена, вступить в неё нельзя.",
    expired: "Срок вступления в эту партию истёк.",
    taken: "Свободное место уже занял другой игрок. Можно смотреть.",
    refused: "Ваша ссылка на это место больше не работает. Откройте новую или ссылку профиля.",
    displaced: "Организатор передал ваше место, и теперь вы можете только смотреть.",
    back: "Чтобы играть дальше, попросите у него новое приглашение.",
    key: "Ключ вашего профиля больше не работает. Если вы играете в этой партии, откройте его новую ссылку.",
    free: "Есть свободное место.",
    join: "Вступить",
  },
});

const PasteLink = onDemand(() => import("../../../ui/paste-link.tsx"));

interface SeatNoteProps {
  match: Match;
  offer: number | Obstacle | "refused" | "displaced" | "key";
  onJoin?(): void;
}

/** For a watcher who came for a seat: the way back to it, or why there is none. */
export default function SeatNote({ match, offer, onJoin }: SeatNoteProps): ComponentChildren {
  return (
    <section class="note stack">
      <p role="alert">
        {t[typeof offer === "number" ? "free" : offer]} {offer === "displaced" && !match.result && t.back}
      </p>
      {typeof offer === "number" && (
        <Action class="primary" run={() => onJoin?.()}>
          {t.join}
        </Action>
      )}
      {(offer === "refused" || offer === "key" || (offer === "used" && !match.result)) && <PasteLink />}
    </section>
  );
}
