import { LRUCache } from "lru-cache";
import * as z from "zod";
import type { Row, SideTable, Store } from "../../log/store.ts";
import { gameObject } from "../../match/index.ts";

/** Followed by a match's id. No record tells of a plan, so that nobody else can. */
const PLANS_PREFIX = "plan#";
const MOST_REMEMBERED = 20_000;

/** A row is never changed. A seat's plan is its row with the highest number, and what is left of it follows from the log. */
const storedSchema = z.object({
  number: z.int(),
  lines: z.array(z.array(gameObject)),
  /** The match as it was planned in. The nonce is that of the record `last`, and tells if a restore has lost it. */
  last: z.int(),
  nonce: z.string(),
  ply: z.int(),
  undos: z.int(),
  /** The seat's token in force, which a reset or a new key changes. */
  holder: z.string(),
  /** The hash of the request that stored it. */
  request: z.string(),
  /** The latest requests, so that a late copy of one doesn't bring back a plan that has been replaced. */
  keys: z.array(z.object({ key: z.string(), request: z.string(), number: z.int() })),
});

export type Plan = z.infer<typeof storedSchema>;

const NO_PLAN = { lines: [], last: 0, nonce: "", ply: 0, undos: 0, holder: "", request: "", keys: [] };

const keyOf = (seat: number, number: number): string => `${seat}#${String(number).padStart(9, "0")}`;

/** One process's reading and writing of plans. */
export class Plans {
  readonly #store: Store;
  /** Seats that were seen to have none, in a store where no other process can add one. Their moves cost no read. */
  readonly #none = new LRUCache<string, true>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });
  #saves = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  async load(id: string, seat: number): Promise<Plan | undefined> {
    if (this.#none.get(`${id} ${seat}`)) return undefined;
    const saves = this.#saves;
    const range = { after: `${seat}#`, before: `${seat}$`, descending: true, limit: 1 };
    const [row] = await this.#store.side.list(PLANS_PREFIX + id, range);
    if (!row && this.#store.exclusive && saves === this.#saves) this.#none.set(`${id} ${seat}`, true);
    if (!row) return undefined;
    // A damaged row stands for no plan, and keeps its number.
    return storedSchema.safeParse(row.value).data ?? { ...NO_PLAN, number: Number(row.key.split("#")[1]) };
  }

  /** False if another plan has its number, so that a write which lands late undoes none that followed it. */
  async save(id: string, seat: number, plan: Plan): Promise<boolean> {
    const { side } = this.#store;
    const isSaved = await side.putIfAbsent(PLANS_PREFIX + id, keyOf(seat, plan.number), plan).finally(() => {
      this.#saves++;
      this.#none.delete(`${id} ${seat}`);
    });
    if (isSaved && plan.number > 1) await side.delete(PLANS_PREFIX + id, keyOf(seat, plan.number - 1));
    return isSaved;
  }
}

export async function dropPlans(side: SideTable, id: string): Promise<void> {
  for (const { partition, key } of await side.list(PLANS_PREFIX + id)) await side.delete(partition, key);
}

/** The match whose plan a row is, if it is one. */
export function plannedIn({ partition }: Row): string | null {
  return partition.startsWith(PLANS_PREFIX) ? partition.slice(PLANS_PREFIX.length) : null;
}
