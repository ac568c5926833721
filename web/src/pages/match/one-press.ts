import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../../play/table.ts";

/** Nobody reads a new position and answers it this quickly. */
const DOUBLE_PRESS_MS = 400;
/** A phone counts quick taps as a double one even when they are several cells apart. */
const SAME_SPOT_PX = 20;

/**
 * A press counts only for the position and the side on show in which it began. The rest of a double click, or of a held or doubled Enter,
 * never reaches the board, where it would make another move and on a shared device the next player's.
 */
export function useOneMovePerPress(area: RefObject<HTMLElement | null>, table: Table): void {
  useLayoutEffect(() => {
    if (table.game.board.rapid) return;
    let began: { sight: string; event: MouseEvent & KeyboardEvent } | undefined;

    function check(pressed: Event): void {
      const event = pressed as MouseEvent & KeyboardEvent;
      const sight = `${(table.analysis.value ?? table).scene.value.ply} ${table.viewer}`;
      const first = began?.sight !== sight && began?.event;
      const again = event.key
        ? ["Enter", " "].includes(event.key) &&
          (event.repeat ||
            (first && first.key === event.key && event.timeStamp - first.timeStamp < DOUBLE_PRESS_MS))
        : event.detail > 1 && first && Math.hypot(event.x - first.x, event.y - first.y) < SAME_SPOT_PX;
      if (again && area.current?.contains(event.target as Node)) {
        event.preventDefault();
        event.stopPropagation();
      } else if (event.key || event.detail) began = { sight, event };
    }

    const wanted = new AbortController();
    for (const type of ["click", "keydown"])
      document.addEventListener(type, check, { capture: true, signal: wanted.signal });
    return () => wanted.abort();
  }, []);
}
