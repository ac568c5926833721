import { LRUCache } from "lru-cache";
import type { Runtime } from "../../machine/index.ts";
import type { RulesChanged } from "./agreement.ts";
import type { Outages } from "./outages.ts";

const MOST_REMEMBERED = 20_000;

/**
 * Gives what to do, once for each match, when the rules disagree with it: tell whoever runs the server, and note that
 * its clock has stood still since those rules were loaded.
 */
export function notingStalls(
  { store, onError }: Runtime,
  outages: Outages,
  loadedAt: number,
): (id: string, error: RulesChanged) => Promise<void> {
  const noticed = new LRUCache<string, true>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });
  return async (id, error) => {
    if (noticed.get(id)) return;
    const [last] = await store.log.read(id, await store.log.last(id), 1);
    if (last?.due !== null) await outages.stall(id, loadedAt);
    noticed.set(id, true);
    onError(error);
  };
}
