// What a person does to the profile itself.

import { findProfile } from "../../../packages/client/profile.ts";
import { newKey } from "../../../packages/client/transport.ts";
import { connection, hasCode } from "../platform/api.ts";
import { siteAddress } from "../platform/base.ts";
import { save } from "../platform/storage.ts";
import { rebind } from "../saved/matches.ts";
import { chosenName, typeName } from "../saved/name.ts";
import { changeProfile, formerProfiles, profile, type SavedProfile, toAdopt } from "../saved/profile.ts";
import { asProfile, finishMerging, finishReplacing } from "./key.ts";

export async function rename(name: string): Promise<void> {
  await asProfile(async (me) => changeProfile(me.key, { name: (await me.rename(name)).name }));
  typeName(name);
}

export async function replaceKey(): Promise<void> {
  changeProfile(profile.value?.key, { replacing: profile.value?.replacing ?? newKey() });
  await finishReplacing();
}

/** Makes this browser's profile part of another, whose link the person has and which goes on as the one profile. */
export async function mergeInto(other: SavedProfile): Promise<void> {
  await finishReplacing();
  changeProfile(profile.value?.key, { merging: other });
  await finishMerging();
}

/** A key that is refused may be one whose deletion went through, and whose answer was lost. */
export async function deleteProfile(): Promise<void> {
  const id = profile.value?.id;
  try {
    await asProfile((me) => me.delete());
  } catch (error) {
    if (!hasCode(error, "token-invalid") || (await exists(`${id}`))) throw error;
  }
  leaveProfile();
}

function exists(id: string): Promise<boolean> {
  return findProfile(siteAddress(), id, connection).then(
    () => true,
    (error: unknown) => !hasCode(error, "not-found"),
  );
}

/** The seats' own tokens stay. */
export function leaveProfile(): void {
  if (profile.value) rebind(profile.value.id);
  toAdopt.value = [];
  profile.value = null;
  save("list", undefined);
}

/** Takes the profile that a link brought. No seat joins it unasked. */
export function switchProfile(next: SavedProfile): void {
  const left = profile.value && !profile.value.ended ? [profile.value] : [];
  formerProfiles.value = [...left, ...formerProfiles.value].filter(({ id }) => id !== next.id);
  toAdopt.value = [];
  profile.value = { ...next, linkKept: true };
  chosenName.value = next.name;
}
