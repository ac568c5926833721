// The commands that tabs share. A tab sees another's writes a moment late, so one that rewrote a list would undo them.
// Each command therefore has a key of its own, written when it is made and once more when it has ended.

import { computed, signal } from "@preact/signals";
import type { ErrorCode, TurnlogError } from "../../../packages/client/error.ts";
import { isDurable, keysStartingWith, load, onOtherTab, save } from "../platform/storage.ts";
import type { Command } from "../play/commands.ts";

export const UNSENT = "unsent:";
/** In place of a match's id, for the commands that create one. */
export const NEW_MATCH = "new";

/** Long enough for every tab to have heard of an ending. */
export const ENDED_KEPT_MS = 10_000;

export interface Queued {
  id: string;
  /** Its place among its match's commands. */
  order: number;
  command: Command;
  /** The key of the command before it that meant a position too, and whose answer it builds on. */
  behind?: string | undefined;
  end?: End;
}

/** With neither a record nor a refusal, the command had become pointless or has no record. */
export interface End {
  at: number;
  record?: number | undefined;
  /** The newest record that the command behind it builds on. */
  reached: number;
  refusal?:
    | ({ code: ErrorCode; message: string } & Partial<Pick<TurnlogError, "errors" | "retryAfterMs">>)
    | undefined;
  /** The key of the refused command that this one was made on top of. */
  putBackWith?: string;
  /** The player has been told of the refusal. */
  read?: boolean;
}

const known = new Map<string, Queued>();
const revision = signal(0);
let isBehind = false;

const inOrder = computed((): Queued[] => {
  revision.value;
  return [...known.values()].sort((a, b) => a.order - b.order || (a.command.key < b.command.key ? -1 : 1));
});

/** By match, the commands that the server hasn't answered, oldest first. A match with none has no entry. */
export const unsent = computed(() => {
  const byMatch: Record<string, Command[]> = {};
  for (const { id, command, end } of inOrder.value) {
    if (end) continue;
    byMatch[id] ??= [];
    byMatch[id].push(command);
  }
  return byMatch;
});

/** The refused commands that the player has yet to be told of. */
export const refused = computed(() => inOrder.value.filter(({ end }) => end?.refusal && !end.read));

/** A match's commands, oldest first, with those that have lately ended. */
export function queueOf(id: string): Queued[] {
  return inOrder.value.filter((queued) => queued.id === id);
}

export function findQueued(key: string | undefined): Queued | undefined {
  revision.value;
  return known.get(key ?? "");
}

export function keepQueued(...all: Queued[]): void {
  for (const queued of all) {
    known.set(queued.command.key, queued);
    save(UNSENT + queued.command.key, queued);
  }
  // Those that storage had no room for are tried again, oldest first.
  for (const [key, queued] of known) {
    if (!isDurable(UNSENT + key)) save(UNSENT + key, queued);
    if (!isDurable(UNSENT + key)) break;
  }
  revision.value++;
}

export function markRead(key: string): void {
  const queued = findQueued(key);
  if (queued?.end) keepQueued({ ...queued, end: { ...queued.end, read: true } });
}

/** Forgets the ended commands that no tab, later command or notice needs any more. */
export function sweepEnded(): void {
  const waitedOn = new Set([...known.values()].flatMap(({ end, behind }) => (end ? [] : behind)));
  const unread = new Set(refused.value.map(({ command }) => command.key));
  for (const [key, { end }] of known) {
    if (!end || waitedOn.has(key) || unread.has(end.putBackWith ?? key)) continue;
    if (Math.abs(Date.now() - end.at) < ENDED_KEPT_MS) continue;
    known.delete(key);
    save(UNSENT + key, undefined);
  }
  revision.value++;
}

/** Reads storage afresh. What is unchanged stays the same object, and so does what was worked out from it. */
export function readUnsent(): void {
  const stored = keysStartingWith(UNSENT).flatMap((name) => load<Queued>(name) ?? []);
  const before = new Map(known);
  known.clear();
  for (const queued of stored) {
    const held = before.get(queued.command.key);
    known.set(queued.command.key, held && (held.end || !queued.end) ? held : queued);
  }
  sweepEnded();
}

/** Shows what has been heard from the other tabs. */
export function catchUp(): void {
  if (isBehind) revision.value++;
  isBehind = false;
}

/** Reads what earlier pages left, and from now on follows the other tabs. Call it once. */
export function followUnsent(onNews: () => void): void {
  onOtherTab<Queued>(UNSENT, (name, queued) => {
    const key = name.slice(UNSENT.length);
    if (!queued) known.delete(key);
    else if (queued.end || !known.get(key)?.end) known.set(key, queued);
    // They come in bursts, and a page that drew each would fall behind.
    if (!isBehind) setTimeout(catchUp);
    isBehind = true;
    if (queued) onNews();
  });
  // A page that the browser had put aside has heard nothing meanwhile.
  addEventListener("pageshow", readUnsent);
  readUnsent();
}
