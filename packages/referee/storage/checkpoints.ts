import type { SideTable } from "../../log/store.ts";
import { hashText } from "../../match/index.ts";
import type { Catalog } from "../catalog.ts";
import type { Snapshot } from "./snapshot.ts";

/** Raise it when an older checkpoint can no longer stand for a `Match` and its `Vault`: it is then passed over. */
const VERSION = 2;

export const CHECKPOINT_PREFIX = "checkpoint#";

const keyOf = (number: number): string => `v${VERSION}#${String(number).padStart(7, "0")}`;

export async function saveCheckpoint(side: SideTable, { match, vault, nonce }: Snapshot): Promise<void> {
  const text = JSON.stringify({ match, vault, nonce });
  await side.put(CHECKPOINT_PREFIX + match.id, keyOf(match.last), { text, hash: hashText(text) });
}

/** The newest checkpoint before record `before`. They are only a cache, so one that can't be used counts as none. */
export async function loadCheckpoint(
  side: SideTable,
  catalog: Catalog,
  id: string,
  before = 1_000_000,
): Promise<Snapshot | null> {
  const range = { after: keyOf(0), before: keyOf(before), descending: true, limit: 1 };
  const [row] = await side.list(CHECKPOINT_PREFIX + id, range).catch(() => []);
  const { text, hash } = row?.value ?? {};
  if (typeof text !== "string" || hashText(text) !== hash) return null;
  const saved: Pick<Snapshot, "match" | "vault" | "nonce"> = JSON.parse(text);
  const game = catalog.find(saved.match.type, saved.match.version);
  return game ? { ...saved, game, recent: [] } : null;
}

/** Checkpoints hold a match's names and secrets, so they go when it is removed. */
export async function dropCheckpoints(side: SideTable, id: string): Promise<void> {
  for (const { partition, key } of await side.list(CHECKPOINT_PREFIX + id)) await side.delete(partition, key);
}
