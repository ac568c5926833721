import { createECDH } from "node:crypto";
import type { SideTable } from "../../log/store.ts";
import type { Runtime } from "../../machine/index.ts";

/**
 * Each private key under its public key, and `CURRENT` naming the pair for new subscriptions. A browser accepts
 * only the key that it subscribed with, so a store that another was copied into keeps both pairs.
 */
export const PUSH_KEYS = "push-keys";

const CURRENT = "current";
const PRIVATE_KEY_BYTES = 32;

const known = new WeakMap<SideTable, string>();

/** The VAPID public key that browsers subscribe with. The first to ask makes it. */
export async function currentPushKey(core: Runtime): Promise<string> {
  const key = known.get(core.store.side) ?? (await readCurrent(core.store.side)) ?? (await makeKeys(core));
  known.set(core.store.side, key);
  return key;
}

export async function privateKeyOf(side: SideTable, publicKey: string): Promise<string | undefined> {
  const { privateKey } = (await side.get(PUSH_KEYS, publicKey)) ?? {};
  return typeof privateKey === "string" ? privateKey : undefined;
}

async function readCurrent(side: SideTable): Promise<string | undefined> {
  const { publicKey } = (await side.get(PUSH_KEYS, CURRENT)) ?? {};
  return typeof publicKey === "string" ? publicKey : undefined;
}

async function makeKeys({ store: { side }, entropy }: Runtime): Promise<string> {
  const privateKey = Buffer.from(entropy(PRIVATE_KEY_BYTES), "hex");
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(privateKey);
  const publicKey = curve.getPublicKey("base64url");
  await side.put(PUSH_KEYS, publicKey, { privateKey: privateKey.toString("base64url") });
  if (await side.putIfAbsent(PUSH_KEYS, CURRENT, { publicKey })) return publicKey;
  const winner = await readCurrent(side);
  // A row that is taken and yet unreadable is damaged.
  if (winner === undefined) await side.put(PUSH_KEYS, CURRENT, { publicKey });
  else if (winner !== publicKey) await side.delete(PUSH_KEYS, publicKey);
  return winner ?? publicKey;
}
