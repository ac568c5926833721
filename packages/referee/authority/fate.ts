import { hashText } from "../../machine/index.ts";
import type { Binding } from "../secrets/vault.ts";

/*
 * A token that was issued under a profile's key lasts as long as that key. It is checked against the profile
 * whenever it is used, so that replacing the key ends any number of tokens with one append.
 */

/** The generation of a host token from release 0.2, which didn't record one. */
export const UNRECORDED = -1;

/** What has become of a profile that something was bound to. */
export interface Fate {
  /** The profile that it is now, or was merged into. Null if there is none. */
  heir: string | null;
  deleted: boolean;
  /** How many times its key has been replaced. */
  generation: number;
  /** Whether that has happened since release 0.2, in which it left host tokens alone. */
  endsHosts: boolean;
}

export interface Fates {
  fateOf(profile: string): Promise<Fate>;
}

/** The hash of a token, and the profile that it was issued under. */
export interface Issued {
  token?: string | undefined;
  profile?: Binding | undefined;
}

/**
 * What subscriptions and invitations hang from: the token's hash while it lasts, and then a value that changes with
 * each new key.
 */
export async function tokenInForce({ fateOf }: Fates, { token = "", profile }: Issued): Promise<string> {
  if (!token || !profile) return token;
  const { generation, endsHosts } = await fateOf(profile.id);
  const ended = profile.generation === UNRECORDED ? endsHosts : profile.generation < generation;
  return ended ? hashText(`${token} ${generation}`) : token;
}

export async function hasEnded(fates: Fates, issued: Issued): Promise<boolean> {
  return !!issued.token && !!issued.profile && (await tokenInForce(fates, issued)) !== issued.token;
}

/** Whether two profiles are one, or have become one. */
export async function areOne(
  { fateOf }: Fates,
  a: string | undefined,
  b: string | undefined,
): Promise<boolean> {
  if (!a || !b) return false;
  if (a === b) return true;
  const { heir } = await fateOf(a);
  return heir !== null && heir === (await fateOf(b)).heir;
}
