import { LEAGUE_TYPE } from "../leagues/index.ts";
import { blankRest, isBlank, readIfSound, stopLog } from "../log/remove.ts";
import type { Row, SideTable } from "../log/store.ts";
import { NOT_A_MATCH, type Referee } from "../referee/index.ts";
import { leaveLeagues } from "./leagues.ts";
import { retryAt } from "./lists/due.ts";
import { eraseRows } from "./upkeep.ts";

// A removal while servers run. A request stops play, and leaves a due row for a sweep to erase the rest.

/** False if the id never was one of that kind. What a removed log was can't be told, so a repeat is true. */
export async function beginRemoval(referee: Referee, id: string, kind: "match" | "league"): Promise<boolean> {
  const { log, side } = referee.store;
  const [first] = await readIfSound(log, id, 1, 1);
  if (first && !isBlank(first)) {
    const { type } = first.record;
    if (kind === "league" ? type !== LEAGUE_TYPE : type.startsWith(NOT_A_MATCH)) return false;
  } else if ((await log.last(id)) === 0) return false;
  // The row goes first, so that no kill can leave a log half removed.
  await noteRemoval(side, id, 2);
  await stopPlay(referee, id);
  return true;
}

export function isRemovalRow({ value }: Row): boolean {
  return typeof value.eraseFrom === "number";
}

/** Erases for as long as there is time. The row goes only once nothing else is left. */
export async function continueRemoval(
  referee: Referee,
  { value }: Row,
  hasTime: () => boolean,
): Promise<void> {
  const { log, side } = referee.store;
  const id = String(value.match);
  const last = await stopPlay(referee, id);
  const next = await blankRest(log, id, { from: Number(value.eraseFrom), last }, hasTime);
  await (next === null ? eraseRows(side, [id]) : noteRemoval(side, id, next));
}

async function stopPlay(referee: Referee, id: string): Promise<number> {
  await leaveLeagues(referee, id);
  const last = await stopLog(referee.store.log, id);
  referee.holds.wake(id);
  return last;
}

/** At time 0 it is due by any clock, and there is one row however often it is written. */
function noteRemoval(side: SideTable, id: string, eraseFrom: number): Promise<void> {
  return retryAt(side, 0, id, { eraseFrom });
}
