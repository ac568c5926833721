import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { Leagues } from "../../leagues/index.ts";
import type { Row } from "../../log/store.ts";
import { listDue } from "../due.ts";
import { samePlace } from "../lists/keep.ts";
import type { Look, Rest } from "../looks/look.ts";
import { continueRemoval, isRemovalRow } from "../upkeep/remove.ts";
import { createGiveBack } from "./give-back.ts";

const AT_ONCE = 8;
const PAGE = 100;
/** How long a due row is passed over when its log can't be read here. Another server may be able to. */
const STUCK_MS = 60_000;
const MOST_STUCK = 10_000;
/** So long a gap may be a clock that has jumped and will be put right, so the sweep waits before it dates any record. */
const DOUBTED_GAP_MS = 24 * 60 * 60 * 1000;
const DOUBT_MS = 15_000;

/** Gives what looks at every log whose time has come. Sweeps may overlap. */
export function createSweep(core: Leagues, look: Look): (hasTime: () => boolean) => Promise<void> {
  const { store, now } = core;
  // A limit of its own, so that deadlines queue behind no wake-ups.
  const limit = pLimit(AT_ONCE);
  const giveBack = createGiveBack(core, look);
  const inHand = new Set<string>();
  const stuckUntil = new LRUCache<string, number>({ maxSize: MOST_STUCK, sizeCalculation: () => 1 });

  /** The rows that no other sweep has in hand, by log. */
  function claim(rows: Row[]): Map<string, Row[]> {
    const byLog = new Map<string, Row[]>();
    for (const row of rows) {
      if (inHand.has(row.key) || (stuckUntil.get(row.key) ?? 0) > now()) continue;
      inHand.add(row.key);
      const id = String(row.value.match);
      byLog.set(id, [...(byLog.get(id) ?? []), row]);
    }
    return byLog;
  }

  /** Null leaves the rows as they are. Those of a log that is being removed are the removal's to drop. */
  async function takeUp(id: string, due: Row[], hasTime: () => boolean): Promise<Rest | null> {
    if (!hasTime()) return null;
    const removal = due.find(isRemovalRow);
    return removal ? continueRemoval(core, removal, hasTime).then(() => null) : look(id);
  }

  /** A due row goes only once all that it stood for is done, or has a later row of its own. */
  async function discharge(due: Row[], wanted: Row[] | null): Promise<void> {
    for (const row of due) {
      if (!wanted || wanted.some((other) => samePlace(other, row))) stuckUntil.set(row.key, now() + STUCK_MS);
      else await store.side.delete(row.partition, row.key);
    }
  }

  return async (hasTime) => {
    await core.outages.beat();
    const began = now();
    const [gap] = core.outages.gaps.filter(({ game }) => !game);
    if (gap && gap.to - gap.from > DOUBTED_GAP_MS && began - gap.to < DOUBT_MS) return;
    const underWay: Promise<unknown>[] = [];
    try {
      for (let after: string | undefined; hasTime(); ) {
        const page = await listDue(store.side, began, PAGE, after);
        const quickParts = [...claim(page)].map(([id, due]) => {
          const quickPart = limit(takeUp, id, due, hasTime);
          const done = quickPart
            .then(async (rest) => rest && discharge(due, await rest(hasTime)))
            .catch(core.onError)
            .finally(() => {
              for (const { key } of due) inHand.delete(key);
            });
          underWay.push(done);
          return quickPart;
        });
        await Promise.allSettled(quickParts);
        if (page.length < PAGE) break;
        after = page.at(-1)?.key;
      }
      await giveBack(hasTime);
    } finally {
      await Promise.all(underWay);
    }
  };
}
