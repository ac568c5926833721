// What a game's board asks the browser to keep.

import { signal } from "@preact/signals";
import { keysStartingWith, load, onOtherTab, save } from "../platform/storage.ts";

const DRAFT = "draft:";
const SETTINGS = "settings:";
/** Nothing says when a draft is done with, so the oldest give way. */
const MOST_DRAFTS = 50;

interface Draft {
  at: number;
  draft: object;
}

const revision = signal(0);
for (const start of [DRAFT, SETTINGS]) onOtherTab(start, () => revision.value++);

/** The generic view's form has a draft apart from the board's. */
type Owner = "board" | "form";

export function draftOf(id: string, seat: number, owner: Owner = "board"): object | null {
  revision.value;
  return load<Draft>(`${DRAFT}${id}:${seat}:${owner}`)?.draft ?? null;
}

export function saveDraft(id: string, seat: number, draft: object | null, owner: Owner = "board"): void {
  if (!draft && !draftOf(id, seat, owner)) return;
  save(`${DRAFT}${id}:${seat}:${owner}`, draft ? { at: Date.now(), draft } : undefined);
  const savedAt = (key: string): number => load<Draft>(key)?.at ?? 0;
  const newestFirst = keysStartingWith(DRAFT).sort((a, b) => savedAt(b) - savedAt(a));
  for (const key of newestFirst.slice(MOST_DRAFTS)) save(key, undefined);
  revision.value++;
}

export function forgetDrafts(id: string): void {
  for (const key of keysStartingWith(`${DRAFT}${id}:`)) save(key, undefined);
}

export function settingsOf(type: string): object {
  revision.value;
  return load<object>(SETTINGS + type) ?? {};
}

export function saveSettings(type: string, settings: object): void {
  save(SETTINGS + type, settings);
  revision.value++;
}
