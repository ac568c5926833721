import type { Entropy } from "../../machine/index.ts";
import { signText } from "../../machine/index.ts";
import { invalid, SEED_BYTES } from "../../match/index.ts";

/*
 * Only hashes of credentials are stored, yet a retried request must get the same ones back. So each is derived
 * from the request's idempotency key, under a label of its own.
 */

const SHORTEST_SECRET_KEY = 20;

export function derive(key: string, label: string): string {
  return signText(key, label).slice(0, 32);
}

export function deriveMatchId(key: string, label = "match"): string {
  const hex = derive(key, label);
  const variant = "89ab"[Number.parseInt(hex.charAt(16), 16) % 4];
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-${variant}${hex.slice(17, 20)}-${hex.slice(20)}`;
}

export function deriveToken(
  key: string,
  match: string,
  purpose: `${"create" | "reset" | "rematch"}:${number}` | "join",
): string {
  return `seat_${derive(key, `token:${match}:${purpose}`)}`;
}

export function deriveInvite(key: string, match: string, seat: number, purpose: "create" | "reset"): string {
  return `invite${seat}_${derive(key, `invite:${match}:${seat}:${purpose}`)}`;
}

/** The creator's token, or with `resetIn`, the one that replaces it in that match. */
export function deriveHost(key: string, resetIn?: string): string {
  return `host_${derive(key, resetIn ? `host:${resetIn}:reset` : "host")}`;
}

/** Refuses a key that is too short to stand in for the credentials derived from it. */
function checkSecretKey(key: string): string {
  if (key.length >= SHORTEST_SECRET_KEY) return key;
  const message = `This key yields credentials, so it must be random, secret and at least ${SHORTEST_SECRET_KEY} characters long. Use a new UUID`;
  throw invalid({ path: "Idempotency-Key", message });
}

/** The key that a request's credentials derive from: the caller's, or else a fresh one. */
export function secretKey(entropy: Entropy, key: string | undefined): string {
  return key === undefined ? entropy(SEED_BYTES) : checkSecretKey(key);
}
