import { bytesToHex } from "@noble/hashes/utils.js";

/** Up to 4,096 secure random bytes, in hex. */
export type Entropy = (bytes: number) => string;

const pool = new Uint8Array(4096);

let poolUsed = pool.length;

/** Drawn in bulk, since every append needs a few bytes and each call to the system is slow. */
export function secureEntropy(bytes: number): string {
  if (poolUsed + bytes > pool.length) {
    crypto.getRandomValues(pool);
    poolUsed = 0;
  }
  poolUsed += bytes;
  return bytesToHex(pool.subarray(poolUsed - bytes, poolUsed));
}
