import pLimit from "p-limit";
import { notJoined, type RunningFixture } from "../match/index.ts";
import { passOver } from "../referee/index.ts";
import type { Leagues } from "./kind.ts";
import type { LeagueState } from "./state.ts";
import { shownIn } from "./view.ts";

/** A whole round. */
export const MOST_RUNNING = 128;
const AT_ONCE = 8;

/** How unfinished fixtures stand, which only their matches know. */
export async function readRunning(
  core: Leagues,
  league: LeagueState,
  { round, entrant }: { round?: number | undefined; entrant?: number | undefined },
): Promise<RunningFixture[]> {
  const asked = shownIn(league)
    .filter(
      (one) => !one.result && (!round || one.round === round) && (!entrant || one.entrants.includes(entrant)),
    )
    .slice(0, MOST_RUNNING);
  const found = await pLimit(AT_ONCE).map(asked, async ({ match: id, entrants }) => {
    const match = id && (await core.matches.load(id).catch(passOver))?.match;
    if (!match || match.result) return [];
    const at = (seats: number[]): number[] => entrants.filter((_, index) => seats.includes(index + 1));
    return { match: match.id, absent: at(notJoined(match)), turn: at(match.turn), deadline: match.deadline };
  });
  return found.flat();
}
