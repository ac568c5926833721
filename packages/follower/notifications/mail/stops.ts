import * as z from "zod";
import type { Row, SideTable } from "../../../log/store.ts";
import type { Runtime } from "../../../machine/index.ts";
import { hashText } from "../../../machine/index.ts";
import type { Person } from "../../../referee/index.ts";

/** The inboxes that want no confirmations, by their hashes. One that takes it back keeps its row, for a backup's sake. */
export const STOPS = "mail-stops";

const stopSchema = z.object({
  at: z.number(),
  /** The hash of the link that stopped it. Without one, it has been taken back. */
  link: z.string().optional(),
  /** The profile that its owner had confirmed it for. That one may ask again, in case every mail has been deleted. */
  except: z.string().optional(),
});

/** It leaves out what surely reaches the same person: case, a `+tag`, and at Gmail dots. */
export function inboxOf(url: string): string {
  const plain = url.toLowerCase().replace(/\+.*(?=@)/, "");
  return hashText(plain.replace(/\.(?=.*@gmail\.com$)/g, "")).slice(0, 32);
}

export async function stopOf(side: SideTable, inbox: string): Promise<z.infer<typeof stopSchema> | null> {
  const stop = stopSchema.safeParse(await side.get(STOPS, inbox)).data;
  return stop?.link ? stop : null;
}

/** Whether a confirmation that this profile asks for is held back. */
export async function isStopped(side: SideTable, url: string, { ids }: Person): Promise<boolean> {
  const stop = await stopOf(side, inboxOf(url));
  return !!stop && !ids.includes(stop.except ?? "");
}

/** The same link again changes nothing. */
export async function stopInbox(
  { store: { side }, now }: Runtime,
  inbox: string,
  code: string,
  except?: string,
): Promise<void> {
  const link = hashText(code).slice(0, 32);
  if ((await stopOf(side, inbox))?.link !== link)
    await side.put(STOPS, inbox, { at: now(), link, ...(except && { except }) });
}

export async function resumeInbox({ store: { side }, now }: Runtime, inbox: string): Promise<void> {
  if (await stopOf(side, inbox)) await side.put(STOPS, inbox, { at: now() });
}

/** The later word holds. */
export async function copyStop(to: SideTable, { key, value }: Row): Promise<void> {
  if (Number(value.at) >= Number((await to.get(STOPS, key))?.at ?? 0)) await to.put(STOPS, key, value);
}
