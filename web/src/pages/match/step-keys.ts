import type { Table } from "../../play/table.ts";
import { report } from "../../ui/notice.tsx";

/** Presses of one key that follow each other this closely are one run. */
const RUN_MS = 600;

/**
 * Left, Right, Home and End step through the match. A board has the first claim on them, except in the list of moves
 * and in a run of steps that overshoots the present. Returns a function that stops listening.
 */
export function listenForSteps(table: Table): () => void {
  let last: KeyboardEvent | null = null;

  function step(event: KeyboardEvent): void {
    const { match, browsing } = table;
    const ply = browsing.value ?? match.ply;
    const to = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: match.ply }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    if (isIn(event, "input, select, textarea, dialog")) return;
    last = event;
    event.preventDefault();
    event.stopPropagation();
    table.browse(to).catch(report);
  }

  function beforeBoard(event: KeyboardEvent): void {
    const running = last?.key === event.key && (event.repeat || event.timeStamp - last.timeStamp < RUN_MS);
    last = null;
    if (running || isIn(event, ".history ol")) step(event);
  }

  function afterBoard(event: KeyboardEvent): void {
    // A player's board keeps its keys through the rival's turn, which may end between two presses.
    const playing = table.seats.length > 0 && !table.match.result && table.browsing.value === null;
    if (!event.defaultPrevented && !(playing && isIn(event, ".board"))) step(event);
  }

  const wanted = new AbortController();
  document.addEventListener("keydown", beforeBoard, { capture: true, signal: wanted.signal });
  // On the window, it comes after a board that listens on the document.
  addEventListener("keydown", afterBoard, { signal: wanted.signal });
  return () => wanted.abort();
}

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && !!target.closest(selector);
}
