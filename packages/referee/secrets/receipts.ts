import { hashJson, hashText } from "../../machine/index.ts";
import { Refusal } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import type { Referee } from "../referee.ts";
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

/** As `repeatAmong`, over the keys that a seat may have used on any route of a match. */
export function repeatIn(
  { keysOutsideLog }: Referee,
  { match, vault }: MatchState,
  receipt: Receipt,
): { repeatOf: number } | null {
  if (receipt.key === undefined) return null;
  repeatAmong(vault.seatingKeys, receipt);
  repeatAmong(keysOutsideLog.get(`${match.id} ${receipt.by} ${receipt.key}`), receipt);
  return repeatAmong(vault.seats[receipt.by]?.keys, receipt);
}

/** For a request that leaves no record in the match. Only this process will know, so that no move pays a read. */
export function rememberKey({ keysOutsideLog }: Referee, id: string, { by, key, request }: Receipt): void {
  if (key) keysOutsideLog.set(`${id} ${by} ${key}`, [{ key, request, number: 0 }]);
}
