import pLimit from "p-limit";
import { allEnded } from "../../log/all-ended.ts";
import { type Referee, UPTIME } from "../../referee/index.ts";
import { allDue, isRetryRow } from "../due.ts";
import type { Look } from "../looks/look.ts";
import { abilityOf } from "./caught-up.ts";

const AT_ONCE = 4;
const PAGE = 100;

/**
 * Gives what looks at every match with a deadline after an outage, so that each shows its true one. Its place is kept
 * in the store, and the next sweep of any process with the same games goes on from there.
 */
export function createGiveBack(core: Referee, look: Look): (hasTime: () => boolean) => Promise<void> {
  const { outages, store } = core;
  const key = `back#${abilityOf(core.catalog)}`;
  const limit = pLimit(AT_ONCE);
  /** A process's rules never change, so one try at each stall is enough. */
  let tried = new Set<string>();
  let doneFor: number | undefined;
  let busy = false;

  function lookAt(ids: string[], hasTime: () => boolean): Promise<void> {
    return allEnded(ids.map(async (id) => (await limit(look, id))(hasTime)));
  }

  async function afterGaps(hasTime: () => boolean): Promise<void> {
    const end = Math.max(0, ...outages.gaps.map(({ to }) => to));
    if (end === 0 || end === doneFor) return;
    const place = await store.side.get(UPTIME, key);
    let after = place?.end === end ? place.after : "0";
    while (typeof after === "string") {
      if (!hasTime()) return;
      const page = (await allDue(store.side, { after, limit: PAGE })).slice(0, PAGE);
      const ids = page.filter((row) => !isRetryRow(row)).map(({ value }) => String(value.match));
      await lookAt(ids, hasTime);
      after = page[PAGE - 1]?.key ?? null;
      await store.side.put(UPTIME, key, { end, after });
    }
    doneFor = end;
  }

  async function afterStalls(hasTime: () => boolean): Promise<void> {
    tried = new Set([...tried].filter((id) => outages.stalls.has(id)));
    const untried = [...outages.stalls.keys()].filter((id) => !tried.has(id));
    while (untried.length > 0 && hasTime()) {
      const ids = untried.splice(0, PAGE);
      await lookAt(ids, hasTime);
      for (const id of ids) tried.add(id);
    }
  }

  return async (hasTime) => {
    if (busy) return;
    busy = true;
    try {
      await afterGaps(hasTime);
      await afterStalls(hasTime);
    } finally {
      busy = false;
    }
  };
}
