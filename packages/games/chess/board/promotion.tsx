import type { Color } from "chess.js";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Say } from "../../kit/index.ts";
import type { Promotion } from "../analysis.ts";
import { Piece } from "./piece.tsx";

const CHOICES: Promotion[] = ["q", "n", "r", "b"];

interface PromotionProps {
  side: Color;
  /** Of the square that the pawn goes to. */
  place: { column: number; row: number };
  say: Say;
  /** Null to take the move back. */
  onChoose(promotion: Promotion | null): void;
}

/** The choices lie along the pawn's file, with the queen on its square. */
export function PromotionChoice({ side, place, say, onChoose }: PromotionProps): ComponentChildren {
  const list = useRef<HTMLFieldSetElement>(null);
  const buttons = (): HTMLElement[] => [...(list.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => {
    const before = document.activeElement;
    buttons()[0]?.focus({ preventScroll: true });
    return () => void (before instanceof HTMLElement && before.focus({ preventScroll: true }));
  }, []);

  function press(event: KeyboardEvent): void {
    const lettered = CHOICES.find((kind) => kind === event.key);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape" || lettered) onChoose(lettered ?? null);
    else if (!step) return;
    else buttons()[buttons().indexOf(event.target as HTMLElement) + (place.row > 0 ? -step : step)]?.focus();
    event.preventDefault();
  }

  return (
    <fieldset
      ref={list}
      class={place.row > 0 ? "chess-promotion rising" : "chess-promotion"}
      style={{ "--column": place.column }}
      aria-label={say("promote")}
      onKeyDown={press}
    >
      {CHOICES.map((kind) => (
        <button
          key={kind}
          type="button"
          aria-label={say("piece", { side, kind })}
          onClick={() => onChoose(kind)}
        >
          <Piece side={side} kind={kind} />
        </button>
      ))}
      <button type="button" class="veil" aria-label={say("cancel")} onClick={() => onChoose(null)} />
    </fieldset>
  );
}
