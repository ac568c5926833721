import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { LeagueClient } from "../../../../packages/client/league.ts";
import { Poller } from "../../../../packages/client/poller.ts";
import type { League } from "../../../../packages/match/index.ts";
import { hasCode, isRefusal } from "../../platform/api.ts";
import { sharingConnections } from "../../platform/connections.ts";
import { changeProfile, liveKey } from "../../saved/profile.ts";
import { useLoaded } from "../../ui/loading.tsx";
import { notify } from "../../ui/notice.tsx";
import { useWhileShown } from "../../ui/repeat.ts";
import { leagueClient } from "./client.ts";
import { checkHost, hostToken } from "./host/token.ts";
import type { Reasons } from "./refusals.ts";

/** What every part of the page is given. */
export interface Followed {
  league: League;
  /** The entrant that this browser's profile plays for. */
  mine: number | null;
  /** Null unless this browser runs the league. */
  host: LeagueClient | null;
  /** Sends a command and shows what came of it. False if it was refused, which the reader is told. */
  change(command: () => Promise<unknown>, why?: Reasons): Promise<boolean>;
}

/** Between polls that weren't held for long. Any change brings the whole league, so a large one is asked for less often. */
function pollMs(league: League | undefined): number {
  return league?.phase === "finished" ? 20_000 : 3_000 + 5 * (league?.fixtures.length ?? 0);
}

/** Keeps a league current while the tab is shown. `error` is the last poll's. */
export function useLeague(id: string): { followed: Followed | undefined; error: unknown } {
  const shown = useSignal<League | undefined>(undefined);
  const failure = useSignal<unknown>(undefined);
  const readWith = useRef<string | undefined>(undefined);
  /** A first read is followed at once by a held one. */
  const wasWhole = useRef(false);

  async function refresh(signal?: AbortSignal, wait = 0): Promise<void> {
    const [key, before] = [liveKey(), shown.peek()];
    const client = leagueClient(id, key);
    const options = { signal, retryForMs: 0 };
    const isPoll = before && readWith.current === key;
    try {
      const next = await (isPoll
        ? sharingConnections((mayHold) => client.poll(before.last, { ...options, wait: mayHold ? wait : 0 }))
        : client.read(options));
      const now = shown.peek();
      const overtaken = now !== before && next && now && next.last < now.last;
      if (next && !overtaken && key === liveKey()) [shown.value, readWith.current] = [next, key];
      [failure.value, wasWhole.current] = [undefined, !isPoll];
    } catch (error) {
      if (hasCode(error, "token-invalid")) changeProfile(key, { ended: true });
      else if (!signal?.aborted) failure.value = error;
      throw error;
    }
  }

  async function change(command: () => Promise<unknown>, why?: Reasons): Promise<boolean> {
    try {
      await command();
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (shown.value && hasCode(error, "token-invalid")) await checkHost(shown.value);
      notify(await (await import("./refusals.ts")).explainInLeague(error, why));
      return false;
    } finally {
      await refresh().catch(() => {});
    }
  }

  useWhileShown(
    (signal) =>
      new Poller({
        ask: (poll) => refresh(poll.signal, poll.wait),
        gapMs: () => (wasWhole.current ? 0 : pollMs(shown.peek())),
        endsOn: ({ code }) => code === "not-found",
      })
        .follow(signal)
        // `failure` holds the error.
        .catch(() => {}),
    [liveKey()],
  );

  const league = shown.value;
  useLoaded(async (signal) => league && checkHost(league, signal), [league?.last, liveKey()]);
  const token = league && hostToken(league);
  const host = token ? leagueClient(id, token) : null;
  return {
    followed: league && { league, mine: league.you?.entrant ?? null, host, change },
    error: failure.value,
  };
}
