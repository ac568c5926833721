import { signIn } from "../../../packages/client/profile.ts";
import { newKey } from "../../../packages/client/transport.ts";
import { makeSignInLink } from "../../../packages/match/index.ts";
import { connection, hasCode } from "../platform/api.ts";
import { siteAddress } from "../platform/base.ts";
import { load, save } from "../platform/storage.ts";
import { formerProfiles, liveKey, profile, type SavedProfile } from "../saved/profile.ts";
import { finishChanges } from "./key.ts";
import { switchProfile } from "./manage.ts";

/** By code, an idempotency key. A code works once, so only the same request can fetch a lost answer again. */
const REQUEST = "sign-in:";

/** Spends a mail's code. A browser that has another profile goes on with that one, and keeps the new key beside it. */
export async function signInWith(code: string): Promise<SavedProfile> {
  await finishChanges();
  const key = load<string>(REQUEST + code) ?? newKey();
  save(REQUEST + code, key);
  try {
    const me = await signIn(makeSignInLink({ server: siteAddress(), code }), { ...connection, key });
    const { id, name } = await me.read();
    const found = { id, name, key: me.key };
    if (liveKey() && profile.value?.id !== id)
      formerProfiles.value = [found, ...formerProfiles.value.filter((other) => other.id !== id)];
    else switchProfile(found);
    save(REQUEST + code, undefined);
    return found;
  } catch (error) {
    if (hasCode(error, "token-invalid")) save(REQUEST + code, undefined);
    throw error;
  }
}
