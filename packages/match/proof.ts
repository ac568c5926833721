import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { Random } from "../games/rules.ts";
import { canonicalJson } from "./canonical.ts";

export const SEED_BYTES = 32;
export const SALT_BYTES = 16;

const WORD_RANGE = 2 ** 32;
const utf8 = new TextEncoder();

export function seedCommitment(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

export function setupCommitment(match: string, seat: number, setup: object, salt: string): string {
  return bytesToHex(sha256(utf8.encode(canonicalJson({ match, seat, setup, salt }))));
}

/**
 * The draws that come with the position at `ply`: 0 for the deal. They depend on nothing else, so an undo
 * can't reroll them. docs/record-format.md gives the algorithm, which is part of the stored format.
 */
export function drawsAt(seed: string, ply: number): Random {
  const words: number[] = [];
  let block = 0;
  const nextWord = (): number => {
    if (words.length === 0) {
      const bytes = hmac(sha256, hexToBytes(seed), utf8.encode(`${ply}:${block++}`));
      const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      for (let offset = 0; offset < bytes.length; offset += 4) words.push(view.getUint32(offset));
    }
    return words.shift() ?? 0;
  };
  return (bound: number): number => {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE) {
      throw new RangeError(`A draw needs a whole bound from 1 to 2^32, not ${bound}.`);
    }
    // Words in the last, partial run of `bound` values would favour small results.
    const fair = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = nextWord();
      if (word < fair) return word % bound;
    }
  };
}
