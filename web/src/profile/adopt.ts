// Adding the seats that this browser holds by their tokens to its profile.
import { NO_SEAT } from "../../../packages/match/index.ts";
import { hasCode, isRefusal } from "../platform/api.ts";
import { isDurable } from "../platform/storage.ts";
import { boundSeats, copyOf, keepBound, savedIds, secretsOf } from "../saved/matches.ts";
import { formerProfiles, liveKey, profile, toAdopt } from "../saved/profile.ts";
import { asProfile, clientFor, profileKey } from "./key.ts";

let running: Promise<void> | undefined;

/** A seat of another profile can come only with that profile, by a merge. */
function looseSeats(id: string): [seat: number, token: string][] {
  const bound = [profile.value, ...formerProfiles.value].flatMap(
    (owner) => (owner && secretsOf(id).bound?.[owner.id]) ?? [],
  );
  return Object.entries(secretsOf(id).tokens)
    .map(([seat, token]): [number, string] => [Number(seat), token])
    .filter(([seat]) => seat !== NO_SEAT && !bound.includes(seat));
}

/** The matches in which this browser has a seat that none of its profiles has. */
export function looseMatches(): string[] {
  return savedIds().filter((id) => looseSeats(id).length > 0);
}

/** Works through `toAdopt`, making the profile first if need be. What a failure leaves waits for the next call. */
export function adoptWaiting(): Promise<void> {
  running ??= adoptEach().finally(() => {
    running = undefined;
  });
  return running;
}

async function adoptEach(): Promise<void> {
  // A profile that ended with the page would hold the seats for good, out of reach.
  if (!profile.value && !isDurable("to-adopt")) return;
  if (toAdopt.value.length > 0) await profileKey();
  for (let [id, key] = [next(), liveKey()]; id && key; [id, key] = [next(), liveKey()]) {
    for (const [seat, token] of looseSeats(id)) await adopt(key, id, seat, token);
    toAdopt.value = toAdopt.value.filter((other) => other !== id);
  }
}

/** A long list may meet the server's rate limit, so the unfinished go first. */
function next(): string | undefined {
  return toAdopt.value.find((id) => !copyOf(id)?.result) ?? toAdopt.value[0];
}

async function adopt(key: string, id: string, seat: number, token: string): Promise<void> {
  try {
    await clientFor(key).adopt(id, token);
    if (key === liveKey()) keepBound(id, [...new Set([...boundSeats(id), seat])]);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // The refusal is the same for a dead token, which is passed over, and for a dead key, which ends the work.
    if (hasCode(error, "token-invalid")) await asProfile((me) => me.read());
  }
}
