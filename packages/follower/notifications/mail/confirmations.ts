import type { Runtime } from "../../../machine/index.ts";
import { Refusal } from "../../../match/index.ts";
import { DAY_MS, periodEnd, takeShare } from "../quota.ts";
import { addressIn } from "./address.ts";

const TICKET_BYTES = 8;

/** Anyone can have a confirmation sent to anyone. A network address may be an office of 200 people. */
export const CONFIRMATIONS_PER_DAY = { profile: 10, network: 200, mailbox: 3 } as const;

/** Counts one confirmation, or refuses it. */
export async function spendConfirmation(
  { store, now, entropy }: Runtime,
  { url, profile, network }: { url: string; profile: string; network: string },
): Promise<void> {
  // Ann+1@ and a.nn@ usually reach Ann too.
  const mailbox = addressIn(url)
    .toLowerCase()
    .replace(/\+.*(?=@)|\.(?=.*@)/g, "");
  // The mailbox goes last, so that a caller past its own limit can't use up someone else's.
  const counts = [
    ["profile", profile, "for one profile"],
    ["network", network, "from one network address"],
    ["mailbox", mailbox, "to one mail address"],
  ] as const;
  for (const [kind, name, whose] of counts) {
    const quota = { most: CONFIRMATIONS_PER_DAY[kind], periodMs: DAY_MS };
    const share = { name: `${kind} ${name}`, ticket: entropy(TICKET_BYTES), now: now() };
    if (await takeShare(store.side, quota, share)) continue;
    const retryAfterSeconds = Math.ceil((periodEnd(quota, share.now) - share.now) / 1000);
    const detail = `The limit is ${quota.most} confirmation mails a day ${whose}. Use one that has come, or try again tomorrow.`;
    throw new Refusal("rate-limited", detail, { retryAfterSeconds });
  }
}
