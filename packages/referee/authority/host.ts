import {
  admitHandover,
  allSeats,
  NO_SEAT,
  onTheClock,
  otherPeople,
  Refusal,
  samePerson,
} from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import { areOne, type Fates } from "./fate.ts";
import type { Acting } from "./standing.ts";

// Nobody may use a power over the table in their own favour. These look at credentials, so no verifier can.

/** A host who plays can reset no seat but their own, once it is taken. */
export async function admitHostsReset(fates: Fates, current: MatchState, player: number): Promise<void> {
  const { match, vault } = current;
  const byKey = await seatsOfHostsProfile(fates, current);
  if (!match.seats.includes("me"))
    return admitHandover(match, player, byKey.length > 0 && !byKey.includes(player));
  const bound = vault.seats[player]?.profile;
  // A host token from outside a profile may be on the very device that its key was replaced to shut out.
  const shutOut = !!bound && !byKey.includes(player) && (await fates.fateOf(bound.id)).generation > 0;
  admitHandover(match, player, shutOut || !keptByCreator(current).includes(player));
}

/** Nobody gives time to a seat of their own. */
export async function admitGift(fates: Fates, current: MatchState, { player, seats }: Acting): Promise<void> {
  const { match } = current;
  const running = onTheClock(match);
  const own =
    player === NO_SEAT
      ? await seatsOfHost(fates, current)
      : allSeats(match).filter((seat) => seats.includes(seat) || samePerson(match, seat, player));
  const isAgainstNobody =
    player !== NO_SEAT && otherPeople(match, player).every((seat) => own.includes(seat));
  if (isAgainstNobody || !own.some((seat) => running.includes(seat))) return;
  throw new Refusal("not-allowed", "A seat of yours is on the clock. Only someone else can give it time.");
}

async function seatsOfHost(fates: Fates, current: MatchState): Promise<number[]> {
  const { match } = current;
  const kept = keptByCreator(current);
  // A creator with no seat left may only have passed it to themselves.
  const created = kept.length > 0 ? kept : allSeats(match).filter((seat) => match.seats[seat - 1] === "me");
  return [...created, ...(await seatsOfHostsProfile(fates, current))];
}

function keptByCreator({ match, vault }: MatchState): number[] {
  return allSeats(match).filter((seat) => match.seats[seat - 1] === "me" && !vault.seats[seat]?.handedOver);
}

async function seatsOfHostsProfile(fates: Fates, { match, vault }: MatchState): Promise<number[]> {
  const host = vault.seats[NO_SEAT]?.profile?.id;
  const seats: number[] = [];
  for (const seat of allSeats(match)) {
    const { profile, keptFor } = vault.seats[seat] ?? {};
    if (await areOne(fates, host, profile?.id ?? keptFor)) seats.push(seat);
  }
  return seats;
}
