import { signal } from "@preact/signals";
import type { Match, MatchView } from "../../../packages/match/index.ts";
import type { Standing } from "../describe/wording.ts";
import { client, hasCode, isRefusal } from "../platform/api.ts";
import { remembered } from "../platform/storage.ts";
import { openMatch } from "../play/open.ts";
import { isBetweenPeople } from "../play/people.ts";
import { latestOffer, rematchStep } from "../play/rematch.ts";
import { copyOf, keepBound, keepCopy, seatsHeld, secretsOf } from "./matches.ts";
import { profile } from "./profile.ts";

export const REFRESH_MS = 30_000;
/** Each is a request, so a longer list goes round less often. */
const MATCHES_PER_REFRESH = 40;
const AT_ONCE = 3;
const PATIENCE_MS = 4_000;
/** Any remark has the whole list drawn again, so they are shown together. */
const SHOW_EVERY_MS = 300;
/** How long after its end a match is still asked whether a rematch is on offer. */
const REMATCH_MS = 7 * 86_400_000;

/** What the last look at the server adds to a match's copy. */
export type Remark = "stale" | "gone" | "rematch";

/** What a row needs: a saved copy has it, and so has an entry of the profile's list. */
export interface Summary
  extends Standing,
    Pick<Match, "id" | "type" | "deadline" | "updated" | "last" | "vacant" | "rematch" | "rematchOf"> {
  options?: object | undefined;
  clock?: Match["clock"] | undefined;
  ply?: number | undefined;
  counts?: Match["counts"];
  messages?: number | undefined;
  /** These five come only from the profile's list. */
  player?: number;
  held?: number[];
  invited?: boolean;
  awaited?: boolean;
  handedOver?: true | undefined;
}

/** By match, its newest record when it was forgotten. The profile's list shows it again only if it needs the player. */
export const forgotten = remembered<Record<string, number>>("forgotten", {});

export const remarks = signal<Record<string, Remark | undefined>>({});
/** By match, the newest rematch that was offered. */
const offers = new Map<string, string>();
const checkedAt = new Map<string, number>();

export function heldIn({ id, held = [], handedOver }: Summary): number[] {
  return handedOver ? [] : [...new Set([...seatsHeld(id), ...held])];
}

export function awaitsMe(match: Summary): boolean {
  const remark = remarks.value[match.id];
  const mine = match.awaited || match.turn.some((seat) => heldIn(match).includes(seat));
  return remark === "rematch" || (remark !== "gone" && mine);
}

/** It can't be taken off the list: a person waits for the player, or a clock runs. */
export function needsMe(match: Summary): boolean {
  return awaitsMe(match) && (!!match.deadline || isBetweenPeople(match));
}

export function hasUnread(match: Summary): boolean {
  const { messageSeen, messagesRead } = secretsOf(match.id);
  // Release 0.2 kept no count.
  const read = messagesRead ?? (messageSeen && match.result ? Number.POSITIVE_INFINITY : 0);
  return heldIn(match).length > 0 && (match.messages ?? match.counts?.message ?? 0) > read;
}

function hadEndedKey(id: string): boolean {
  return !!profile.value?.ended && !!secretsOf(id).bound?.[profile.value.id]?.some(Boolean);
}

/** True of a match that this browser could play until its profile's key ended. */
export function isLocked({ id, result }: Summary): boolean {
  return !result && hadEndedKey(id) && seatsHeld(id).length === 0;
}

/** Those where someone waits for this player, by deadline, then challenges, then solo games, then those that wait for others, then the finished. */
export function byUrgency<Row extends Summary>(matches: Row[]): Row[] {
  // Once for each, since it reads the browser's storage.
  const ranked = matches.map((match) => {
    const isAwaited = awaitsMe(match);
    return { match, rank: rankOf(match, isAwaited), due: (isAwaited && match.deadline) || "never" };
  });
  return ranked
    .sort(
      (a, b) =>
        a.rank - b.rank || a.due.localeCompare(b.due) || b.match.updated.localeCompare(a.match.updated),
    )
    .map(({ match }) => match);
}

function rankOf(match: Summary, isAwaited: boolean): number {
  // Anyone can send a challenge, but a league's match is lost if it waits.
  if (match.invited) return match.league ? 0 : 1;
  if (isAwaited) return match.seats.length === 1 ? 2 : 0;
  return match.result ? 4 : 3;
}

/** Brings the copies up to date, and marks those that it can't. */
export async function refreshMatches(matches: Summary[], closed: AbortSignal): Promise<void> {
  const live = matches.filter(mayChange);
  const since = Date.now() - Math.floor((live.length - 1) / MATCHES_PER_REFRESH) * REFRESH_MS;
  const due = live.filter(({ id }) => (checkedAt.get(id) ?? 0) <= since);
  let unshown: Record<string, Remark | undefined> = {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  function show(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    [remarks.value, unshown, timer] = [{ ...remarks.peek(), ...unshown }, {}, undefined];
  }
  function mark({ id }: Summary, remark?: Remark): void {
    unshown[id] = remark;
    timer ??= setTimeout(show, SHOW_EVERY_MS);
  }
  async function work(): Promise<void> {
    for (let match = due.shift(); match && !closed.aborted; match = due.shift()) {
      try {
        mark(match, await refresh(match));
        checkedAt.set(match.id, Date.now());
      } catch (error) {
        // What kept one from the server would keep the rest.
        for (const other of isRefusal(error) ? [] : due.splice(0)) mark(other, "stale");
        mark(match, hasCode(error, "not-found") ? "gone" : "stale");
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  show();
}

/** The profile's list keeps its own entries current, but doesn't say whether a rematch that one names is on offer. */
function mayChange(match: Summary, _: number, all: Summary[]): boolean {
  const recent = Date.now() - Date.parse(match.updated) < REMATCH_MS;
  if (match.handedOver) return false;
  if (match.held) return recent && !!match.rematch && !all.some(({ id }) => id === match.rematch);
  const copy = copyOf(match.id);
  return !match.result || (recent && !!copy && isBetweenPeople(copy) && !!rematchStep(copy, null));
}

async function refresh({ id, held }: Summary): Promise<Remark | undefined> {
  const options = { signal: AbortSignal.timeout(PATIENCE_MS), retryForMs: 0 };
  const match = (await client.match(id).read(options)) as MatchView;
  if (held && seatsHeld(id).length === 0) keepBound(id, held);
  // A seat that was left on another device, or reissued, may be someone else's by now.
  const before = copyOf(id)?.counts;
  const reseated =
    !held && (match.counts.vacate !== before?.vacate || match.counts.reseat !== before?.reseat);
  // A key's tokens end when it is replaced, but not when its profile is deleted. The log shows neither.
  if (reseated || (hadEndedKey(id) && seatsHeld(id).length > 0)) await openMatch(id);
  keepCopy(match);
  const offer = await latestOffer(match, options);
  if (offer) offers.set(id, offer.id);
  return rematchStep(match, offer) === "accept" ? "rematch" : undefined;
}

/** An offer that has a row of its own needs no remark on the match before it. */
export function dropRemarksOn(listed: { id: string }[]): void {
  const isListed = (id: string): boolean => listed.some((entry) => entry.id === offers.get(id));
  const all = Object.entries(remarks.value);
  const kept = all.filter(([id, remark]) => remark !== "rematch" || !isListed(id));
  if (kept.length < all.length) remarks.value = Object.fromEntries(kept);
}
