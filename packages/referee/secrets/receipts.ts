import { hashJson, hashText, Refusal } from "../../match/index.ts";
import type { Receipt, UsedKey } from "./vault.ts";

/** Half a SHA-256 tells requests apart, and keeps records and checkpoints small. */
const RECEIPT_HASH_LENGTH = 32;

export function makeReceipt(by: number, key: string | undefined, request: unknown): Receipt {
  return {
    by,
    ...(key !== undefined && { key: hashText(key).slice(0, RECEIPT_HASH_LENGTH) }),
    request: hashJson(request).slice(0, RECEIPT_HASH_LENGTH),
  };
}

/** The record that this key stored before, if any. The same key with another request is refused. */
export function repeatAmong(keys: UsedKey[] | undefined, receipt: Receipt): { repeatOf: number } | null {
  const used = keys?.find(({ key }) => key === receipt.key);
  if (!used) return null;
  if (used.request === receipt.request) return { repeatOf: used.number };
  throw new Refusal(
    "key-reused",
    "This Idempotency-Key was used for another request. Send a new key with each.",
  );
}
