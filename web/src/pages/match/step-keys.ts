import { hasCode } from "../../platform/api.ts";
import { wordsOf } from "../../platform/i18n.ts";
import type { Table } from "../../play/table.ts";
import { notify, report } from "../../ui/notice.tsx";

const t = wordsOf("matchHistory");

/** Presses of one key that follow each other this closely are one run. */
const RUN_MS = 600;

/**
 * Left, Right, Home and End step through the match. A board has the first claim on them, except in the list of moves
 * and in a run of steps that overshoots the present. Returns a function that stops listening.
 */
export function listenForSteps(table: Table): () => void {
  let last: KeyboardEvent | null = null;

  function step(event: KeyboardEvent): void {
    const [ply, { length }] = [table.plySought, table.timeline];
    const inList = isIn(event, ".history ol") && { ArrowUp: ply - 1, ArrowDown: ply + 1 };
    const to = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: length, ...inList }[event.key];
    if (to === undefined || !isPlainKey(event)) return;
    last = event;
    event.preventDefault();
    event.stopPropagation();
    void browseOrSay(table, to);
  }

  function beforeBoard(event: KeyboardEvent): void {
    const running = last?.key === event.key && (event.repeat || event.timeStamp - last.timeStamp < RUN_MS);
    last = null;
    // A board with no more play in it has no use for them.
    const isOver = table.match.result || table.browsing.value !== null;
    if (running || isOver || isIn(event, ".history ol")) step(event);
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

export function browseOrSay(table: Table, ply: number): Promise<void> {
  return table
    .browse(ply)
    .catch((error: unknown) => (hasCode(error, "unreachable") ? notify(t("offline")) : report(error)));
}

/** Whether a key is the page's to act on: not part of a shortcut, nor typed into a field or a dialog. */
export function isPlainKey(event: KeyboardEvent): boolean {
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  return !isShortcut && !isIn(event, "input, select, textarea, dialog");
}

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && !!target.closest(selector);
}
