import type { SideTable } from "./store.ts";

/**
 * The side partition for notes about the store as a whole, such as that every match has been looked at. They aren't
 * true of another store, or after a copy into this one.
 */
export const NOTES = "notes";

export async function dropNotes(side: SideTable): Promise<void> {
  for (const { key } of await side.list(NOTES)) await side.delete(NOTES, key);
}
