import type { SideTable } from "../../log/store.ts";
import { hashText } from "../../machine/index.ts";
import { drawsAt } from "../../match/index.ts";
import { type Catalog, isOwn } from "../catalog.ts";
import { firstMover } from "../decide/opening.ts";
import type { Final } from "../secrets/vault.ts";
import { isAbsent } from "./absent-game.ts";
import { finalOf, withFinal } from "./final.ts";
import { rehearse } from "./rehearsal.ts";
import { gameOf, type Snapshot } from "./snapshot.ts";

/** Raise it when an older checkpoint can no longer stand for a `Match` and its `Vault`: it is then passed over. */
const VERSION = 2;

export const CHECKPOINT_PREFIX = "checkpoint#";

const keyOf = (number: number): string => `v${VERSION}#${String(number).padStart(7, "0")}`;

interface Saved extends Pick<Snapshot, "match" | "vault" | "nonce"> {
  rehearsal?: string;
  final?: Final;
}

export async function saveCheckpoint(side: SideTable, snapshot: Snapshot): Promise<void> {
  const { match, vault, nonce, game } = snapshot;
  if (isAbsent(game)) return;
  const saved: Saved = { match, vault, nonce };
  if (isOwn(game)) saved.rehearsal = rehearse(snapshot);
  if (isOwn(game) && match.result && vault.truth) saved.final = finalOf(snapshot);
  const text = JSON.stringify(saved);
  await side.put(CHECKPOINT_PREFIX + match.id, keyOf(match.last), { text, hash: hashText(text) });
}

/** For a match of one's own whose `finish` has no last position beside it, as after an import or from release 0.2. */
export async function keepLastPosition(side: SideTable, snapshot: Snapshot): Promise<void> {
  const { match, vault, game } = snapshot;
  if (match.result && !vault.hasFinal && isOwn(game)) await saveCheckpoint(side, snapshot);
}

/** The newest checkpoint before record `before`. They are only a cache, so one that can't be used counts as none. */
export async function loadCheckpoint(
  side: SideTable,
  catalog: Catalog,
  id: string,
  before?: number,
): Promise<Snapshot | null> {
  const range = { after: keyOf(0), before: keyOf(before ?? 1_000_000), descending: true, limit: 1 };
  const [row] = await side.list(CHECKPOINT_PREFIX + id, range).catch(() => []);
  const { text, hash } = row?.value ?? {};
  if (typeof text !== "string" || hashText(text) !== hash) return null;
  const { rehearsal, final, ...saved }: Saved = JSON.parse(text);
  const { match, vault } = saved;
  // Release 0.2 saved no `first`. Passing its checkpoints over would lose the last positions that only they keep.
  if (match.counts.deal)
    match.first ??= firstMover(match.options, match.seats.length, drawsAt(vault.seed, 0));
  const game = gameOf(catalog, match.type, match.version);
  const snapshot = { ...saved, game, recent: [] };
  if (isAbsent(game)) {
    // Nothing here could keep the whole position up to date, or hide any of it.
    delete snapshot.vault.truth;
    return final ? withFinal(snapshot, final) : snapshot;
  }
  // An earlier one is asked for only in a match that has been loaded.
  return !isOwn(game) || before !== undefined || rehearsal === rehearse(snapshot) ? snapshot : null;
}

/** Checkpoints hold a match's names and secrets, so they go when it is removed. */
export async function dropCheckpoints(side: SideTable, id: string): Promise<void> {
  for (const { partition, key } of await side.list(CHECKPOINT_PREFIX + id)) await side.delete(partition, key);
}
