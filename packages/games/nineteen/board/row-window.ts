import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Rows drawn beyond each edge of the view. The window also moves in steps of this many. */
const SPARE_ROWS = 6;

interface RowWindow {
  scroller: RefObject<HTMLDivElement | null>;
  /** The rows to draw are those from `from` up to, but not including, `to`. */
  from: number;
  to: number;
  /** Whether there are rows out of view on that side. */
  above: boolean;
  below: boolean;
  onScroll(): void;
  /** Scrolls to a cell, unless it is in view. */
  reveal(index: number, column: number): void;
}

function rowHeight(scroller: HTMLElement): number {
  return scroller.querySelector('[role="row"]')?.getBoundingClientRect().height || 1;
}

/** Which of a scroller's rows, all of one height, are near enough to the view to be drawn. */
export function useRowWindow(): RowWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const [from, setFrom] = useState(0);
  const [count, setCount] = useState(4 * SPARE_ROWS);
  const [above, setAbove] = useState(false);
  const [below, setBelow] = useState(false);

  function measure(): void {
    const element = scroller.current;
    if (!element?.clientHeight) return;
    const height = rowHeight(element);
    setFrom(Math.max(0, Math.floor(element.scrollTop / height / SPARE_ROWS) - 1) * SPARE_ROWS);
    setCount(Math.ceil(element.clientHeight / height) + 3 * SPARE_ROWS);
    setAbove(element.scrollTop > 1);
    setBelow(element.scrollTop + element.clientHeight < element.scrollHeight - 1);
  }

  function reveal(index: number, column: number): void {
    const element = scroller.current;
    if (!element) return;
    const height = rowHeight(element);
    const across = element.querySelector("[data-cell]")?.clientWidth ?? 0;
    const left = column * across - element.scrollLeft;
    if (left < 0 || left + 2 * across > element.clientWidth)
      element.scrollLeft += left - element.clientWidth / 2;
    const top = index * height - element.scrollTop;
    if (top > -1 && top + height < element.clientHeight + 1) return;
    element.scrollTop = index * height - (element.clientHeight - height) / 2;
    measure();
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    for (const element of [scroller.current, scroller.current?.firstElementChild]) {
      if (element) observer.observe(element);
    }
    return () => observer.disconnect();
  }, []);

  return { scroller, from, to: from + count, above, below, onScroll: measure, reveal };
}
