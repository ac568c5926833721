// The profile's list of matches, and following it.
import { signal } from "@preact/signals";
import { isHidden, Poller } from "../../../packages/client/poller.ts";
import type { ListedMatch } from "../../../packages/match/index.ts";
import { sharingConnections } from "../platform/connections.ts";
import { remembered } from "../platform/storage.ts";
import { profile } from "../saved/profile.ts";
import { asProfile } from "./key.ts";

/** Between two looks, when no request can be held: something waits already, or the server holds none. */
const LOOK_EVERY_MS = 10_000;
const HIDDEN_EVERY_MS = 30_000;
const TRY_HOLDING_EVERY_MS = 300_000;
const LEAST_PAUSE_MS = 1_000;
const MOST_PAGES_UNASKED = 5;

/** It is kept, to show at once and offline. */
export const lastList = remembered<{
  of?: string | undefined;
  matches: ListedMatch[];
  pages: number;
  more?: boolean;
  /** When it was read, by this device's clock. */
  at?: number;
}>("list", { matches: [], pages: 0 });
export const listIsStale = signal(false);

export function listed(): ListedMatch[] {
  return lastList.value.of === profile.value?.id ? lastList.value.matches : [];
}

/** Keeps the list current until the signal aborts: all that is unfinished, and at least so many pages. */
export function followList(signal: AbortSignal, pages = 1): Promise<void> {
  /** When a request that should have been held was last answered at once. */
  let unheldAt = Number.NEGATIVE_INFINITY;
  const serverHolds = (): boolean => Date.now() - unheldAt > TRY_HOLDING_EVERY_MS;
  return new Poller({
    async ask({ wait, ...options }) {
      await readList(options, pages);
      // Unless it is held, a second request could only repeat the first.
      if (wait === 0 || !serverHolds() || listed().some(({ awaited }) => awaited)) return false;
      return sharingConnections(async (mayHold) => {
        if (!mayHold) return false;
        const began = Date.now();
        const { matches } = await asProfile((me) => me.matches({ ...options, turn: "mine", wait }));
        if (matches.length === 0 && Date.now() - began < LEAST_PAUSE_MS) unheldAt = Date.now();
        return matches.length > 0;
      });
    },
    gapMs: (quietMs) => (quietMs < 0 ? LEAST_PAUSE_MS : isHidden() ? HIDDEN_EVERY_MS : LOOK_EVERY_MS),
    endsOn: () => false,
    onConnection(trouble) {
      listIsStale.value = !!trouble;
      // A server that is shutting down answers at once, too.
      unheldAt = Number.NEGATIVE_INFINITY;
    },
  }).follow(signal);
}

export async function readList(options: { signal: AbortSignal }, pages = 1): Promise<void> {
  const of = profile.value?.id;
  // A match that moves between two pages is on both.
  const matches = new Map<string, ListedMatch>();
  let cursor: string | undefined;
  let read = 1;
  for (; ; read++) {
    const page = await asProfile((me) => me.matches({ ...options, cursor }));
    for (const match of page.matches) matches.set(match.id, match);
    cursor = page.cursor ?? undefined;
    if (!cursor || (read >= pages && (page.matches.at(-1)?.result || read >= MOST_PAGES_UNASKED))) break;
  }
  lastList.value = { of, matches: [...matches.values()], pages: read, more: !!cursor, at: Date.now() };
  listIsStale.value = false;
}
