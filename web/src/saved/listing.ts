import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { withAbort } from "../../../packages/client/timing.ts";
import type { Match, MatchView } from "../../../packages/match/index.ts";
import { client } from "../platform/api.ts";
import { Outbox } from "../play/outbox.ts";
import { Session } from "../play/session.ts";
import { report } from "../ui/notice.tsx";
import { useRepeated } from "../ui/repeat.ts";
import { resumeClaims } from "./claims.ts";
import { keepCopy, savedMatches, seatsHeld } from "./matches.ts";

const REFRESH_MS = 30_000;
/** Each is a request, so a long list refreshes only its newest. */
const MOST_REFRESHED = 40;

export function awaitsMe({ id, turn }: Match): boolean {
  return seatsHeld(id).some((seat) => turn.includes(seat));
}

/** Those where someone waits for this player, then solo games, then those that wait for others, then the finished. */
export function byUrgency(matches: Match[]): Match[] {
  const rank = (match: Match): number =>
    match.result ? 3 : !awaitsMe(match) ? 2 : match.seats.length === 1 ? 1 : 0;
  return matches.toSorted((a, b) => rank(a) - rank(b) || b.updated.localeCompare(a.updated));
}

/** A move left unsent when its page was closed goes now, or the opponent would wait for nothing. */
async function refresh(match: Match, signal: AbortSignal): Promise<void> {
  await withAbort(signal, async (visit) => {
    await new Outbox(new Session(match, null), visit.signal, report).flush();
    visit.abort();
  });
  keepCopy((await client.match(match.id).read({ signal, retryForMs: 0 })) as MatchView);
}

/** The saved matches that pass a test: at once from their copies, and then kept current from the server. */
export function useSavedMatches(wanted: (match: Match) => boolean): Match[] {
  const refreshes = useSignal(0);
  const list = (): Match[] => byUrgency(savedMatches().filter(wanted));
  useEffect(() => void resumeClaims(), []);
  useRepeated(REFRESH_MS, async (signal) => {
    const live = list().filter(({ result }) => !result);
    const newest = live.sort((a, b) => b.updated.localeCompare(a.updated)).slice(0, MOST_REFRESHED);
    await Promise.allSettled(newest.map((match) => refresh(match, signal)));
    refreshes.value++;
  });
  refreshes.value;
  return list();
}
