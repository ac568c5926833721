import type { Runtime } from "../../../machine/index.ts";
import { hashText } from "../../../machine/index.ts";
import { type Profiles, signIn, wrongCode } from "../../../profiles/index.ts";
import { standingSubscriptions } from "../profile/rows.ts";
import type { Subscription } from "../subscriptions.ts";
import { signsIn } from "./directory.ts";
import { hasSigned, signatureOf } from "./links.ts";

export const SIGN_IN_MINUTES = 30;

const NONCE_BYTES = 8;
/** A profile's id, the time at which it lapses and a nonce, and then their signature. No row holds it. */
const CODE = /^(([0-9a-f-]{36})-(\d{1,15})-[0-9a-f]{16})-([0-9a-f]{32})$/;

export function signInCode({ now, entropy }: Runtime, subscription: Subscription): string {
  const claim = `${subscription.match}-${Math.floor(now()) + SIGN_IN_MINUTES * 60_000}-${entropy(NONCE_BYTES)}`;
  return `${claim}-${signatureOf(subscription, `sign-in ${claim}`)}`;
}

/** A code doesn't follow a merge, since only the log of the profile that it names knows whether it is spent. */
export async function useSignInCode(
  core: Profiles,
  code: string,
  idempotencyKey?: string,
): ReturnType<typeof signIn> {
  const [, claim, profile, until, signature] = CODE.exec(code) ?? [];
  if (!profile || !signature) throw wrongCode();
  const mailedTo = (await standingSubscriptions(core, profile)).find(
    (one) => signsIn(one) && hasSigned(one, `sign-in ${claim}`, signature),
  );
  if (!mailedTo) throw wrongCode();
  const sent = { code: hashText(code), until: Number(until), holder: mailedTo.token };
  return signIn(core, profile, sent, idempotencyKey);
}
