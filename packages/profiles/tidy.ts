import { RecordDamaged } from "../log/errors.ts";
import { Refusal } from "../match/index.ts";
import { endOldToken, type Referee, type Snapshot } from "../referee/index.ts";
import { eraseList, GROUP, LIST_PREFIX } from "./list/rows.ts";
import { bindingOf, type Profiles } from "./profile.ts";

/** Finishes what a reset or a deletion began. It is harmless to repeat, and for an id that isn't a profile's. */
export async function tidyProfile(core: Referee & Profiles, id: string): Promise<void> {
  const { store, matches } = core;
  const profile = await core.profiles.load(id);
  if (!profile) return eraseList(store.side, id);
  if (profile.generation === 0) return;
  for (const { value } of await store.side.list(LIST_PREFIX + id, { before: GROUP.finished })) {
    const snapshot = await matches.require(String(value.match)).catch(unlessUnreadable);
    if (snapshot) await endOldTokens(core, snapshot);
  }
}

/** Whoever had a profile's old key may have been given its seats' tokens, so those of an unfinished match end too. */
export async function endOldTokens(core: Referee & Profiles, { match, vault }: Snapshot): Promise<void> {
  if (match.result) return;
  for (const [player, { profile: bound }] of vault.seats.entries()) {
    const profile = bound && (await core.profiles.load(bound.id));
    if (profile && profile.generation > bound.generation)
      await endOldToken(core, match.id, player, bindingOf(profile)).catch(unlessUnreadable);
  }
}

/** One match that can't be changed mustn't keep the others' tokens alive. */
function unlessUnreadable(error: unknown): null {
  if (error instanceof RecordDamaged || (error instanceof Refusal && error.code !== "rate-limited"))
    return null;
  throw error;
}
