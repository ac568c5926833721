import { signal } from "@preact/signals";
import type { Match, MatchView } from "../../../packages/match/index.ts";
import { client, hasCode, isRefusal } from "../platform/api.ts";
import { isBetweenPeople } from "../play/people.ts";
import { latestOffer, rematchStep } from "../play/rematch.ts";
import { keepCopy, seatsHeld } from "./matches.ts";

export const REFRESH_MS = 30_000;
/** Each is a request, so a longer list goes round less often. */
const MATCHES_PER_REFRESH = 40;
const AT_ONCE = 3;
const PATIENCE_MS = 4_000;
/** How long after its end a match is still asked whether a rematch is on offer. */
const REMATCH_MS = 7 * 86_400_000;

/** What the last look at the server adds to a match's copy. */
export type Remark = "stale" | "gone" | "rematch";

export const remarks = signal<Record<string, Remark | undefined>>({});
const checkedAt = new Map<string, number>();

export function awaitsMe({ id, turn }: Match): boolean {
  const remark = remarks.value[id];
  return remark === "rematch" || (remark !== "gone" && seatsHeld(id).some((seat) => turn.includes(seat)));
}

/** Those where someone waits for this player, then solo games, then those that wait for others, then the finished. */
export function byUrgency(matches: Match[]): Match[] {
  const rank = (match: Match): number =>
    awaitsMe(match) ? (match.seats.length === 1 ? 1 : 0) : match.result ? 3 : 2;
  return matches.toSorted((a, b) => rank(a) - rank(b) || b.updated.localeCompare(a.updated));
}

/** Brings the copies up to date, and marks those that it can't. */
export async function refreshMatches(matches: Match[], closed: AbortSignal): Promise<void> {
  const live = matches.filter(mayChange);
  const since = Date.now() - Math.floor((live.length - 1) / MATCHES_PER_REFRESH) * REFRESH_MS;
  const due = live.filter(({ id }) => (checkedAt.get(id) ?? 0) <= since);
  const mark = ({ id }: Match, remark?: Remark): void => {
    remarks.value = { ...remarks.peek(), [id]: remark };
  };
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
}

function mayChange(match: Match): boolean {
  const recent = Date.now() - Date.parse(match.updated) < REMATCH_MS;
  return !match.result || (recent && isBetweenPeople(match) && !!rematchStep(match, null));
}

async function refresh({ id }: Match): Promise<Remark | undefined> {
  const options = { signal: AbortSignal.timeout(PATIENCE_MS), retryForMs: 0 };
  const match = (await client.match(id).read(options)) as MatchView;
  keepCopy(match);
  return rematchStep(match, await latestOffer(match, options)) === "accept" ? "rematch" : undefined;
}
