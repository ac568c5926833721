import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Match } from "../../../../../packages/match/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Obstacle } from "../../../play/joining.ts";
import { liveKey } from "../../../saved/profile.ts";
import { Action } from "../../../ui/action.tsx";
import PasteLink from "../../../ui/paste-link.tsx";
import { SignInForm } from "../../me/sign-in-form.tsx";

const t = wordsOf("matchSeatNote");

interface SeatNoteProps {
  match: Match;
  offer: number | Obstacle | "refused" | "displaced" | "key" | "watching";
  onJoin?(): void;
}

/** For a watcher who came for a seat: the way back to it, or why there is none. */
export default function SeatNote({ match, offer, onJoin }: SeatNoteProps): ComponentChildren {
  const asked = useSignal(false);
  const isLost = offer === "refused" || offer === "key" || (offer === "used" && !match.result);
  const signsIn = isLost || asked.value;
  // A mail's link signs in from another tab.
  const [key, before] = [liveKey(), useRef(liveKey()).current];
  useEffect(() => {
    if (signsIn && key && key !== before) location.reload();
  }, [key]);
  return (
    <section class={offer === "watching" && !signsIn ? "note row small" : "note stack"}>
      <p role={offer === "watching" ? undefined : "alert"}>
        {t(typeof offer === "number" ? "free" : offer)} {offer === "displaced" && !match.result && t("back")}
      </p>
      {typeof offer === "number" && (
        <Action class="primary" run={() => onJoin?.()}>
          {t("join")}
        </Action>
      )}
      {offer === "watching" && !signsIn && (
        <Action
          run={() => {
            asked.value = true;
          }}
        >
          {t("signIn")}
        </Action>
      )}
      {signsIn && <PasteLink />}
      {signsIn && <SignInForm />}
    </section>
  );
}
