import type { CallOptions } from "../../../packages/client/transport.ts";
import type { Match, MatchView } from "../../../packages/match/index.ts";
import { admitRematch, isLapsedOffer, notJoined } from "../../../packages/match/index.ts";
import { client, hasCode } from "../platform/api.ts";
import { privateLink, watchLink } from "../saved/links.ts";
import { credentialsOf, seatsHeld, secretsOf } from "../saved/matches.ts";
import { nameTypedSince } from "../saved/name.ts";
import { ask } from "./outbox.ts";
import { passes } from "./passes.ts";

/** The newest match offered as a rematch, past any offers that lapsed and were made again. */
export async function latestOffer({ rematch }: Match, options?: CallOptions): Promise<Match | null> {
  if (!rematch) return null;
  const offer = (await client.match(rematch).read(options)) as MatchView;
  return isLapsedOffer(offer) && offer.rematch ? latestOffer(offer, options) : offer;
}

/** What this browser can do about a rematch: offer one, accept one, go to the one that there is, or nothing. */
export function rematchStep(match: Match, offer: Match | null): "offer" | "accept" | "visit" | null {
  const seats = seatsHeld(match.id);
  const admitted = seats.length > 0 && seats.every((seat) => passes(() => admitRematch(match, seat)));
  if (!offer || isLapsedOffer(offer)) return admitted ? "offer" : null;
  return admitted && seats.some((seat) => notJoined(offer).includes(seat)) ? "accept" : "visit";
}

/** Takes each held seat into the rematch, where the same tokens work, and gives its address. */
export async function joinRematch({ id, created }: Match, offer: Match | null): Promise<string> {
  const of = offer && isLapsedOffer(offer) ? offer.id : id;
  // One request by the key takes all its seats, and a second would only replace their tokens.
  const { tokens } = secretsOf(id);
  const byKey = seatsHeld(id).find((seat) => !tokens[seat]);
  const asking = seatsHeld(id).filter((seat) => tokens[seat] || seat === byKey);
  const name = seatsHeld(id).length === 1 ? nameTypedSince(created) : undefined;
  const asked = asking.map((player) =>
    ask(id, { action: "rematch", player, of, name, byKey: player === byKey }),
  );
  // The key, here or on another device, may have taken a seat before its token asks, which is then refused.
  const answers = await Promise.allSettled(asked);
  const seated = answers.find((answer) => answer.status === "fulfilled");
  const failed = answers
    .filter((answer) => answer.status === "rejected")
    .find(({ reason }) => !seated || !hasCode(reason, "seat-taken"));
  if (failed) throw failed.reason;
  return watchLink(seated?.value.match?.id ?? id);
}

/** It names the very offer that was shown, so a late copy can't cancel a newer one. */
export function declineRematch({ id }: Match, offer: Match, seat: number): Promise<void> {
  return client.match(offer.rematchOf ?? id, credentialsOf(id)[seat]).declineRematch();
}

/** The address of a rematch, with the seats that another device has taken there. */
export function rematchLink({ id }: Match, offer: Match): string {
  const missing = seatsHeld(id).filter((seat) => !seatsHeld(offer.id).includes(seat));
  return privateLink(id, missing).replace(id, offer.id);
}
