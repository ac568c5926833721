import type { ComponentChildren } from "preact";
import type { Match } from "../../../../../packages/match/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Obstacle } from "../../../play/joining.ts";
import { Action } from "../../../ui/action.tsx";
import { onDemand } from "../../../ui/loading.tsx";

const t = wordsOf("matchSeatNote");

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
        {t(typeof offer === "number" ? "free" : offer)} {offer === "displaced" && !match.result && t("back")}
      </p>
      {typeof offer === "number" && (
        <Action class="primary" run={() => onJoin?.()}>
          {t("join")}
        </Action>
      )}
      {(offer === "refused" || offer === "key" || (offer === "used" && !match.result)) && <PasteLink />}
    </section>
  );
}
