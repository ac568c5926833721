// biome-ignore lint/style/noRestrictedImports: every concealed move pays for this, and Node's cipher is native
import { createCipheriv, createDecipheriv, createHmac } from "node:crypto";
import canonicalize from "canonicalize";

// docs/record-format.md gives the algorithm, which is part of the stored format.

export const SEAL_NONCE_BYTES = 12;

const CIPHER = "aes-256-gcm";
const TAG_BYTES = 16;
/** So that a move's length says nothing about it. */
const BLOCK_BYTES = 256;

/** What a sealed move is bound to, so that it can't be passed off as another. `ply` is the one that it leads to. */
export interface Envelope {
  seed: string;
  match: string;
  seat: number;
  ply: number;
}

/** `nonce` is in hex, and must be fresh: two moves can race for one ply. */
export function sealMove(envelope: Envelope, move: object, nonce: string): string {
  const text = canonicalize(move) ?? "";
  const padded = Buffer.alloc(Math.ceil(Buffer.byteLength(text) / BLOCK_BYTES) * BLOCK_BYTES, " ");
  padded.write(text);
  const iv = Buffer.from(nonce, "hex");
  const cipher = createCipheriv(CIPHER, keyOf(envelope), iv).setAAD(boundTo(envelope));
  return Buffer.concat([iv, cipher.update(padded), cipher.final(), cipher.getAuthTag()]).toString("base64");
}

/** Throws if it wasn't sealed in this envelope. */
export function openMove(envelope: Envelope, sealed: string): { move: object; nonce: string } {
  const bytes = Buffer.from(sealed, "base64");
  const iv = bytes.subarray(0, SEAL_NONCE_BYTES);
  const cipher = createDecipheriv(CIPHER, keyOf(envelope), iv, { authTagLength: TAG_BYTES })
    .setAAD(boundTo(envelope))
    .setAuthTag(bytes.subarray(-TAG_BYTES));
  const padded = Buffer.concat([cipher.update(bytes.subarray(SEAL_NONCE_BYTES, -TAG_BYTES)), cipher.final()]);
  return { move: JSON.parse(padded.toString()), nonce: iv.toString("hex") };
}

function keyOf({ seed }: Envelope): Buffer {
  return createHmac("sha256", Buffer.from(seed, "hex")).update("sealed").digest();
}

function boundTo({ match, seat, ply }: Envelope): Buffer {
  return Buffer.from(`${match}:${seat}:${ply}`);
}
