import { useLayoutEffect, useRef } from "preact/hooks";
import { cellOf } from "./roving-focus.ts";

/** A press that strays less than this is a tap. */
const TAP_PX = 6;

interface Dragging {
  /** Whether the piece in a cell comes up. It is asked as the press begins. */
  onLift(cell: number): boolean;
  /** `cell` is null off the board. */
  onDrop(cell: number | null): void;
}

interface Press {
  piece: HTMLElement;
  start: PointerEvent;
  isDrag: boolean;
  over: Element | null;
}

interface DraggingProps {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(): void;
}

/** Props for a grid whose cells each hold at most one `.piece`. The piece follows the pointer with no render. */
export function useDragging({ onLift, onDrop }: Dragging): DraggingProps {
  const press = useRef<Press | null>(null);

  function release(): void {
    press.current?.piece.removeAttribute("style");
    press.current?.piece.removeAttribute("data-held");
    press.current?.over?.removeAttribute("data-over");
    press.current = null;
  }
  // The position may change under a finger.
  useLayoutEffect(() => {
    if (!press.current?.piece.closest(".picked")) release();
  });

  const ownPress = ({ pointerId }: PointerEvent): Press | null =>
    press.current?.start.pointerId === pointerId ? press.current : null;

  return {
    onPointerDown(event) {
      release();
      const cell = event.button === 0 && event.isPrimary ? cellOf(event.target) : null;
      const piece = (event.target as Element).closest("[data-cell]")?.querySelector<HTMLElement>(".piece");
      if (cell !== null && piece && onLift(cell))
        press.current = { piece, start: event, isDrag: false, over: null };
    },

    onPointerMove(event) {
      const held = ownPress(event);
      if (!held) return;
      const { piece, start } = held;
      if (!held.isDrag && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < TAP_PX)
        return;
      if (!held.isDrag) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      held.isDrag = true;
      const home = (piece.parentElement ?? piece).getBoundingClientRect();
      piece.style.translate = `${event.clientX - home.x - home.width / 2}px ${event.clientY - home.y - home.height / 2}px`;
      piece.setAttribute("data-held", event.pointerType);
      held.over?.removeAttribute("data-over");
      held.over = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-cell]") ?? null;
      held.over?.setAttribute("data-over", "");
    },

    onPointerUp(event) {
      const held = ownPress(event);
      if (!held) return;
      release();
      if (held.isDrag) onDrop(cellOf(held.over));
    },

    onPointerCancel: release,
  };
}
