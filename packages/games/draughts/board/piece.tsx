import type { ComponentChildren } from "preact";
import { isKing, sideOf } from "../routes.ts";

export function Piece({ piece }: { piece: string }): ComponentChildren {
  return (
    <svg class={sideOf(piece) === "w" ? "white" : "black"} viewBox="0 0 45 45" aria-hidden="true">
      <circle cx="22.5" cy="22.5" r="16.5" />
      {isKing(piece) ? (
        <path class="draughts-crown" d="M14.5 29l-2-13 5.5 5 4.5-8 4.5 8 5.5-5-2 13z" />
      ) : (
        <circle class="detail" cx="22.5" cy="22.5" r="10" stroke-width="1" opacity="0.6" />
      )}
    </svg>
  );
}
