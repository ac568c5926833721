import { hashText } from "../../machine/index.ts";
import { admitRematch, isLapsedOffer, LIMITS, NO_SEAT, notJoined, Refusal } from "../../match/index.ts";
import type { Caller } from "../authority/caller.ts";
import { bindingIn } from "../authority/caller.ts";
import { tokenInForce } from "../authority/fate.ts";
import { actingIn, standingIn } from "../authority/standing.ts";
import { finishWith } from "../decide/finish.ts";
import { decideJoin, decideReset } from "../decide/seating.ts";
import { rematchTerms } from "../decide/terms.ts";
import type { Referee } from "../referee.ts";
import { deriveMatchId, deriveToken, secretKey } from "../secrets/credentials.ts";
import { makeReceipt, rememberKey, repeatAmong, repeatIn } from "../secrets/receipts.ts";
import { seatsOf } from "../secrets/tokens.ts";
import type { Secret } from "../secrets/vault.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { startMatch } from "./create.ts";
import { type Accepted, runCommand } from "./loop.ts";
import { settle } from "./settle.ts";
import type { Seated } from "./take-seat.ts";

/** A seat's token hash in the match in which its holder proved it, for its subscriptions. */
export interface FormerSeat {
  match: string;
  token: string | undefined;
}

export type Rematched = Seated & { before: FormerSeat };

/**
 * Seats the caller in the one match that follows a finished one. Each of its three writes is harmless to repeat,
 * and the old match names the new only once that exists. A token carries over. A key gets a fresh token, and
 * seats all that it holds. `name` replaces the one that the seat had.
 */
export async function rematch(
  referee: Referee,
  id: string,
  caller: Caller,
  name?: string,
): Promise<Rematched> {
  const asked = await settle(referee, await referee.matches.require(id));
  const held = await lastHeld(referee, asked, caller);
  const { player, seats } = await actingIn(referee, held, caller);
  const receipt = makeReceipt(player, caller.key, { action: "rematch" });
  repeatIn(referee, asked, receipt);
  admitRematch(asked.match, player);
  const key = caller.profile && secretKey(referee.entropy, caller.key);
  const old = await pastLapsedOffers(referee, held, asked, player, caller);

  // Every server derives the same id, from a secret so that nobody can work it out beforehand.
  const { token: host, profile: hostProfile } = old.vault.seats[NO_SEAT] ?? {};
  const nextId = deriveMatchId(old.vault.firstHost ?? host ?? "", `rematch:${old.match.id}`);
  const terms = rematchTerms(old.match, old.game);
  await startMatch(referee, old.game, nextId, terms, { host, hostProfile, seats: keptSeats(old) });

  const tokenFor = (seat: number): string =>
    key ? deriveToken(key, nextId, `rematch:${seat}`) : caller.token;
  const sit = (seat: number): Promise<Accepted> =>
    runCommand(referee, nextId, async (next) => {
      // A copy that comes late must not bring back a token that has been replaced since.
      const sitting = makeReceipt(seat, key && `${key} ${seat}`, { action: "rematch" });
      const repeated = repeatAmong(next.vault.seatingKeys, sitting) ?? repeatIn(referee, next, sitting);
      if (repeated) return repeated;
      const { profile, adopted } = held.vault.seats[seat] ?? {};
      const secret = {
        ...(key && { receipt: sitting }),
        token: hashText(tokenFor(seat)),
        ...(key ? { profile: bindingIn(caller) } : { profile, adopted }),
      };
      if (next.vault.seats[seat]?.token === secret.token) return { repeatOf: next.match.last };
      // The profile has the seat already, under a token that can't be given again.
      if (caller.profile && seatsOf(next, caller.profile).includes(seat))
        return { ...decideReset(next, seat, seat), secret };
      requireUnclaimed(next, seat);
      if (next.match.result) {
        const detail = `The rematch was cancelled or has expired. To offer another, ask for a rematch of that one, ${nextId}.`;
        throw new Refusal("wrong-phase", detail);
      }
      const handedOver = next.vault.seats[seat]?.handedOver || undefined;
      const label = { ...terms.labels[seat - 1], ...(name && seat === player && { name }) };
      return { ...decideJoin(next.match, seat, { ...label, handedOver }), secret };
    });
  for (const other of seats) if (other !== player) await sit(other);
  const { event, snapshot, repeat } = await sit(player);

  if (!old.match.rematch) {
    await runCommand(referee, old.match.id, ({ match }) =>
      match.rematch
        ? { repeatOf: match.last }
        : { status: "rematch", player, payload: { match: nextId }, secret: { receipt } },
    );
  }
  rememberKey(referee, id, receipt);
  const before = await formerSeatIn(referee, held, player);
  return { player, token: tokenFor(player), snapshot, repeat: repeat || event.status === "reseat", before };
}

/** For a key that answers an offer. It is refused if it has lost the seat in the match before since the offer was made. */
export async function formerSeat(
  referee: Referee,
  rematchOf: string,
  caller: Caller,
  player: number,
): Promise<FormerSeat> {
  const held = await lastHeld(referee, await referee.matches.require(rematchOf), caller);
  await actingIn(referee, held, caller, player);
  return formerSeatIn(referee, held, player);
}

async function formerSeatIn(
  referee: Referee,
  { match, vault }: Snapshot,
  player: number,
): Promise<FormerSeat> {
  return { match: match.id, token: await tokenInForce(referee, vault.seats[player] ?? {}) };
}

/** Cancels the match that follows this one, for a seat that hasn't accepted it. It is harmless to repeat. */
export async function declineRematch(referee: Referee, id: string, caller: Caller): Promise<void> {
  const asked = await referee.matches.require(id);
  const { player } = await actingIn(referee, await lastHeld(referee, asked, caller), caller);
  if (!asked.match.rematch) throw new Refusal("wrong-phase", "There is no offer of a rematch to decline.");
  await runCommand(referee, asked.match.rematch, (offer) => {
    if (isLapsedOffer(offer.match)) return { repeatOf: offer.match.last };
    requireUnclaimed(offer, player);
    return finishWith(offer, { winner: null, reason: "cancelled", by: player });
  });
}

/** A handover goes on mattering where the seat was the creator's, or where no match has shown it yet. */
function keptSeats({ match, vault }: Snapshot): Secret["seats"] {
  return match.seats.map((kind, index) => {
    const { profile, keptFor, handedOver } = vault.seats[index + 1] ?? {};
    const isShown = match.players.some((seat) => seat.player === index + 1 && seat.handedOver);
    return {
      keptFor: profile?.id ?? keptFor,
      untold: !profile && keptFor ? true : undefined,
      handedOver: handedOver && (kind === "me" || !isShown),
    };
  });
}

/** Whoever never accepted an offer has no seat in it, so their token is looked for in the matches before. */
async function lastHeld(referee: Referee, asked: Snapshot, caller: Caller): Promise<Snapshot> {
  let held = asked;
  for (let steps = 0; steps < LIMITS.chainReach; steps++) {
    if (!held.match.rematchOf || !isLapsedOffer(held.match)) break;
    if ((await standingIn(referee, held, caller)).seats.length > 0) break;
    held = await referee.matches.require(held.match.rematchOf);
  }
  return held;
}

/** The match whose rematch is the newest offer: the one asked of, unless its offer lapsed and was made again. */
async function pastLapsedOffers(
  referee: Referee,
  held: Snapshot,
  asked: Snapshot,
  player: number,
  caller: Caller,
): Promise<Snapshot> {
  let old = held;
  let beforeAsked = held !== asked;
  for (let steps = 0; old.match.rematch; steps++) {
    // A backup may name a rematch that began too late to be in it.
    const offer = await referee.matches.load(old.match.rematch);
    if (!offer || !isLapsedOffer(offer.match) || !(beforeAsked || offer.match.rematch)) break;
    if (steps >= LIMITS.chainReach)
      throw new Refusal("limit-reached", "Too many offers have lapsed in a row. Create a new match.");
    if (!(await standingIn(referee, offer, caller)).seats.includes(player)) requireUnclaimed(offer, player);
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
