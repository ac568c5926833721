import type { Runtime } from "../../../machine/index.ts";
import { Refusal } from "../../../match/index.ts";
import type { StoredProfile } from "../../../profiles/index.ts";
import { type Caller, makeReceipt } from "../../../referee/index.ts";
import { spendConfirmation } from "../mail/confirmations.ts";
import {
  draftSubscription,
  type Subscribed,
  type SubscriptionRequest,
  storeSubscription,
} from "../subscribe.ts";
import { SUBSCRIPTIONS_PER_SEAT } from "../subscriptions.ts";
import { profileHolder } from "./rows.ts";

export async function subscribeProfile(
  core: Runtime,
  { profile, network, ...caller }: Caller & { profile: StoredProfile; network: string },
  request: SubscriptionRequest,
  origin: string,
): Promise<Subscribed> {
  const holder = profileHolder(profile);
  const receipt = makeReceipt(holder.player, caller.key, { action: "subscribe", ...request });
  const draft = await draftSubscription(core, caller, request, { ...holder, origin, from: 1, receipt });
  const outcome = await storeSubscription(core, { ...draft, since: core.now() }, async () => {
    if (request.format === "email")
      await spendConfirmation(core, { url: request.url, profile: profile.id, network });
  });
  if (outcome) return outcome;
  const detail = `A profile has at most ${SUBSCRIPTIONS_PER_SEAT} subscriptions. End one of them first.`;
  throw new Refusal("limit-reached", detail);
}
