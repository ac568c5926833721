import * as z from "zod";
import type { Row, SideTable } from "../../log/store.ts";
import { gameObject } from "../../match/index.ts";

/** Followed by a match's id, with a row for each seat. No record tells of a plan, so that nobody else can. */
const PLANS_PREFIX = "plan#";

/** The side table has no compare-and-set, so a row is only ever replaced. What is left of it follows from the log. */
const storedSchema = z.object({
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
  /** When it was stored, in epoch milliseconds. */
  at: z.number(),
});

export type Plan = z.infer<typeof storedSchema>;

export async function loadPlan(side: SideTable, id: string, seat: number): Promise<Plan | undefined> {
  const value = await side.get(PLANS_PREFIX + id, String(seat));
  return value && storedSchema.safeParse(value).data;
}

export function savePlan(side: SideTable, id: string, seat: number, plan: Plan): Promise<void> {
  return side.put(PLANS_PREFIX + id, String(seat), plan);
}

export async function dropPlans(side: SideTable, id: string): Promise<void> {
  for (const { partition, key } of await side.list(PLANS_PREFIX + id)) await side.delete(partition, key);
}

/** The match whose plan a row is, if it is one. */
export function plannedIn({ partition }: Row): string | null {
  return partition.startsWith(PLANS_PREFIX) ? partition.slice(PLANS_PREFIX.length) : null;
}

/** A backup that kept the older plan would play a reply that was withdrawn. */
export async function copyPlan(to: SideTable, { partition, key, value }: Row): Promise<void> {
  const held = await to.get(partition, key);
  if (Number(value.at) > Number(held?.at ?? 0)) await to.put(partition, key, value);
}
