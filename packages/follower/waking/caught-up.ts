import { NOTES } from "../../log/notes.ts";
import type { SideTable } from "../../log/store.ts";
import { hashText } from "../../machine/index.ts";
import type { Catalog } from "../../referee/index.ts";
import { LISTS_VERSION } from "../lists/projections.ts";
import { type Lacking, lackingSchema } from "./lacking.ts";

// The notes that say that every match has had a look, so that the journal names all that may need another. There
// are two, which must agree: dropping the notes during a pass then voids that pass as well.

const BEGUN = "catch-up-begun";
const DONE = "catch-up-done";

/** What a process can make of a match. A pass counts only for processes that know the same games and lists. */
export function abilityOf({ games, own }: Catalog): string {
  const known = games.map(({ rules, version }) => `${rules.type}@${version}`).sort();
  return hashText([LISTS_VERSION, ...known, ...own].join(" ")).slice(0, 16);
}

/** What the last pass found lacking, or null if the store needs another. */
export async function lastCatchUp(side: SideTable, ability: string): Promise<Lacking | null> {
  const [begun, done] = await Promise.all([side.get(NOTES, BEGUN), side.get(NOTES, DONE)]);
  if (done?.ability !== ability || done.pass !== begun?.pass) return null;
  return lackingSchema.safeParse(done.lacking).data ?? {};
}

/** Call it before the first match is listed. Processes that start together get the same name for their pass. */
export async function beginCatchUp(side: SideTable, unique: string): Promise<string> {
  if (await side.putIfAbsent(NOTES, BEGUN, { pass: unique })) return unique;
  const { pass } = (await side.get(NOTES, BEGUN)) ?? {};
  if (typeof pass === "string") return pass;
  await side.put(NOTES, BEGUN, { pass: unique });
  return unique;
}

export function endCatchUp(side: SideTable, pass: string, ability: string, lacking: Lacking): Promise<void> {
  return side.put(NOTES, DONE, { pass, ability, lacking });
}

/** Has the next start look at every match. */
export function voidCatchUp(side: SideTable): Promise<void> {
  return side.delete(NOTES, BEGUN);
}
