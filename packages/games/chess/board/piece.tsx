import type { Color, PieceSymbol } from "chess.js";
import type { ComponentChildren } from "preact";
import { PIECES } from "../pieces.ts";

export function Piece({ side, kind }: { side: Color; kind: PieceSymbol }): ComponentChildren {
  const { outline, lines } = PIECES[kind];
  return (
    <svg class={side === "w" ? "white" : "black"} viewBox="0 0 45 45" aria-hidden="true">
      <path d={outline} />
      <path class="detail" d={lines} />
    </svg>
  );
}
