import {
  admitRematch,
  hashText,
  isLapsedOffer,
  LIMITS,
  NO_SEAT,
  notJoined,
  Refusal,
} from "../../match/index.ts";
import { decideJoin } from "../decide/seating.ts";
import { rematchTerms } from "../decide/terms.ts";
import type { Referee } from "../referee.ts";
import { deriveMatchId } from "../secrets/credentials.ts";
import { makeReceipt, rememberKey, repeatIn } from "../secrets/receipts.ts";
import { type Caller, requireSeat, seatOf } from "../secrets/tokens.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { startMatch } from "./create.ts";
import type { Seated } from "./join.ts";
import { runCommand } from "./loop.ts";
import { settle } from "./settle.ts";

/**
 * Seats the caller, with the same token, in the one match that follows a finished one. Each of its three writes
 * is harmless to repeat, and the old match names the new only once that exists. `heldIn` is the match whose
 * seat the token proved.
 */
export async function rematch(
  referee: Referee,
  id: string,
  { token, key }: Caller,
): Promise<Seated & { heldIn: string }> {
  const tokenHash = hashText(token);
  const asked = await settle(referee, await referee.cache.load(id));
  const held = await lastHeld(referee, asked, tokenHash);
  const player = requireSeat(held, tokenHash);
  const receipt = makeReceipt(player, key, { action: "rematch" });
  repeatIn(referee, asked, receipt);
  admitRematch(asked.match, player);
  const old = await pastLapsedOffers(referee, held, asked, player, tokenHash);

  // Every server derives the same id, from a secret so that nobody can work it out beforehand.
  const host = old.vault.seats[NO_SEAT]?.token;
  const nextId = deriveMatchId(old.vault.firstHost ?? host ?? "", `rematch:${old.match.id}`);
  const terms = rematchTerms(old.match);
  await startMatch(referee, old.game, nextId, terms, { host, seats: old.match.seats.map(() => ({})) });

  const { snapshot, repeat } = await runCommand(referee, nextId, (next) => {
    if (seatOf(next, tokenHash) === player) return { repeatOf: next.match.last };
    requireUnclaimed(next, player);
    if (next.match.result) {
      const detail = `The rematch was cancelled or has expired. To offer another, ask for a rematch of that one, ${nextId}.`;
      throw new Refusal("wrong-phase", detail);
    }
    return {
      ...decideJoin(next.match, player, terms.labels[player - 1] ?? {}),
      secret: { token: tokenHash },
    };
  });

  if (!old.match.rematch) {
    await runCommand(referee, old.match.id, ({ match }) =>
      match.rematch
        ? { repeatOf: match.last }
        : { status: "rematch", player, payload: { match: nextId }, secret: { receipt } },
    );
  }
  rememberKey(referee, id, receipt);
  return { player, token, snapshot, repeat, heldIn: held.match.id };
}

/** Whoever never accepted an offer has no seat in it, so their token is looked for in the matches before. */
async function lastHeld({ cache }: Referee, asked: Snapshot, tokenHash: string): Promise<Snapshot> {
  let held = asked;
  for (let steps = 0; steps < LIMITS.chainReach && seatOf(held, tokenHash) === null; steps++) {
    if (!held.match.rematchOf || !isLapsedOffer(held.match)) break;
    held = await cache.load(held.match.rematchOf);
  }
  return held;
}

/** The match whose rematch is the newest offer: the one asked of, unless its offer lapsed and was made again. */
async function pastLapsedOffers(
  referee: Referee,
  held: Snapshot,
  asked: Snapshot,
  player: number,
  tokenHash: string,
): Promise<Snapshot> {
  let old = held;
  let beforeAsked = held !== asked;
  for (let steps = 0; old.match.rematch; steps++) {
    const offer = await referee.cache.load(old.match.rematch);
    if (!isLapsedOffer(offer.match) || !(beforeAsked || offer.match.rematch)) break;
    if (steps >= LIMITS.chainReach)
      throw new Refusal("limit-reached", "Too many offers have lapsed in a row. Create a new match.");
    if (seatOf(offer, tokenHash) !== player) requireUnclaimed(offer, player);
    beforeAsked &&= offer.match.id !== asked.match.id;
    old = offer;
  }
  return old;
}

function requireUnclaimed({ match, vault }: Snapshot, player: number): void {
  if (notJoined(match).includes(player) && !vault.seats[player]?.invite) return;
  throw new Refusal(
    "seat-taken",
    "This seat in the rematch has another link now. Use that, or ask the host.",
  );
}
