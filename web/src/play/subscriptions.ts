import type { MatchClient } from "../../../packages/client/match.ts";
import type { NewSubscription, Subscription } from "../../../packages/client/types.ts";
import { client, hasCode } from "../platform/api.ts";
import { credentialsOf, keepNotes, secretsOf } from "../saved/matches.ts";
import type { Answer } from "./commands.ts";
import { ask } from "./outbox.ts";

function seatApi(id: string, player: number): MatchClient {
  return client.match(id, credentialsOf(id)[player]);
}

export function listSubscriptions(id: string, player: number, signal?: AbortSignal): Promise<Subscription[]> {
  return seatApi(id, player).subscriptions({ signal });
}

/** Null if the address has a subscription already: a second would only double each notice. */
export async function addSubscription(
  id: string,
  player: number,
  target: NewSubscription,
): Promise<Answer | null> {
  const url = "url" in target ? target.url : undefined;
  const listed = url ? await listSubscriptions(id, player) : [];
  if (listed.some((other) => (secretsOf(id).addresses?.[other.id] ?? other.url) === url)) return null;
  const answer = await ask(id, { action: "subscribe", player, target });
  keepAddress(id, `${answer.id}`, url);
  return answer;
}

/** One that the server has ended by itself is just as gone. */
export async function removeSubscription(id: string, player: number, subscription: string): Promise<void> {
  try {
    await seatApi(id, player).unsubscribe(subscription);
  } catch (error) {
    if (!hasCode(error, "not-found")) throw error;
  }
  keepAddress(id, subscription, undefined);
}

function keepAddress(id: string, subscription: string, url: string | undefined): void {
  keepNotes(id, { addresses: { ...secretsOf(id).addresses, [subscription]: url } });
}
