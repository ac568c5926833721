import * as z from "zod";
import type { SideTable } from "../../../log/store.ts";
import { retryAt } from "../../due.ts";
import { NEWS_TYPES } from "../notices.ts";
import { notePlace } from "../profile/rows.ts";
import type { Subscription } from "../subscriptions.ts";

const HELD = "held#";

/** A notice that waits for a digest. It names its record, so that no row outlives a match with a player's words. */
const heldSchema = z.object({
  match: z.string(),
  type: z.enum([...NEWS_TYPES, "reminder"]),
  player: z.int(),
  number: z.int(),
  /** When it must go out, in epoch milliseconds. */
  at: z.number(),
});

export type Held = z.infer<typeof heldSchema>;
export type HeldRow = Held & { place: [partition: string, key: string] };

export async function holdBack(side: SideTable, subscription: Subscription, held: Held): Promise<void> {
  const { match, number, type, at } = held;
  await retryAt(side, at, subscription.match);
  await side.put(...notePlace(subscription, `${HELD}${match}#${number}#${type}`), heldSchema.parse(held));
}

export async function listHeld(side: SideTable, subscription: Subscription): Promise<HeldRow[]> {
  const [partition, prefix] = notePlace(subscription, HELD);
  const rows = await side.list(partition, { after: prefix, before: `${prefix}~` });
  return rows.flatMap(({ key, value }) => {
    const held = heldSchema.safeParse(value).data;
    return held ? { ...held, place: [partition, key] } : [];
  });
}

export async function dropHeld(side: SideTable, rows: HeldRow[]): Promise<void> {
  for (const { place } of rows) await side.delete(...place);
}
