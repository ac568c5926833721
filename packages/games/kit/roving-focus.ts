import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Roving {
  /** Where a key leads, or undefined if it isn't one that moves the focus. */
  step(key: string): number | undefined;
  onFocus(cell: number): void;
}

interface RovingProps {
  ref: RefObject<HTMLDivElement | null>;
  onKeyDown(event: KeyboardEvent): void;
  onFocusIn(event: FocusEvent): void;
  onMouseDown(event: MouseEvent): void;
}

/** The number in the `data-cell` of this element or the nearest one around it. */
export function cellOf(target: EventTarget | null): number | null {
  const cell = target instanceof Element ? target.closest("[data-cell]") : null;
  return cell && Number(cell.getAttribute("data-cell"));
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.altKey || event.ctrlKey || event.metaKey;
}

/**
 * Props for an element whose cells share one tab stop. Each cell has `data-cell`, and the current one
 * `tabindex="0"`. Focus that is inside follows that cell through every render, or rests on the element itself.
 */
export function useRovingFocus({ step, onFocus }: Roving): RovingProps {
  const ref = useRef<HTMLDivElement>(null);
  // Read while rendering, before the focused cell can be taken out of the page.
  const held = ref.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const target = ref.current?.querySelector<HTMLElement>('[tabindex="0"]') ?? ref.current;
    const now = document.activeElement;
    // Whatever took the focus in this same render, such as a choice over the board, keeps it.
    if (held && target !== now && (now === document.body || ref.current?.contains(now))) target?.focus();
  });
  return {
    ref,
    onKeyDown(event) {
      const next = hasModifier(event) ? undefined : step(event.key);
      if (next === undefined) return;
      event.preventDefault();
      onFocus(next);
    },
    onFocusIn({ target }) {
      const cell = cellOf(target);
      if (cell !== null) onFocus(cell);
    },
    // A click leaves the focus outside, so that for a mouse user the arrow keys still step through history.
    onMouseDown: (event) => event.preventDefault(),
  };
}
