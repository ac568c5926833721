import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

const MARGIN_PX = 20;

/** For a panel that keeps to the foot of the screen. As it opens, the page scrolls no more than it must to show the board clear of it. */
export function useDock(): RefObject<HTMLElement | null> {
  const dock = useRef<HTMLElement>(null);
  useEffect(() => {
    const board = document.querySelector(".board-area")?.getBoundingClientRect();
    const own = dock.current?.getBoundingClientRect();
    if (!board || !own) return;
    if (own.left >= board.right) return dock.current?.scrollIntoView({ block: "nearest" });
    const hidden = board.bottom + own.height + MARGIN_PX - innerHeight;
    // A board that is taller than the screen stays where its player is looking.
    if (hidden <= board.top) scrollBy(0, board.top < 0 ? board.top - 8 : Math.max(0, hidden));
  }, []);
  return dock;
}
