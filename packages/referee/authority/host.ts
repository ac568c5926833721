import {
  admitHandover,
  allSeats,
  NO_SEAT,
  onTheClock,
  otherPeople,
  Refusal,
  samePerson,
  THIRTY_DAYS,
} from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import type { SeatSecrets } from "../secrets/vault.ts";
import type { Caller } from "./caller.ts";
import { areOne, type Fates } from "./fate.ts";
import type { Acting } from "./standing.ts";

// Nobody may use a power over the table in their own favour. These look at credentials, so no verifier can.

/** A host who plays can reset no seat but their own, once it is taken. */
export async function admitHostsReset(fates: Fates, current: MatchState, player: number): Promise<void> {
  const { match, vault } = current;
  const byKey = await seatsOfHostsProfile(fates, current);
  if (!match.seats.includes("me"))
    return admitHandover(match, player, byKey.length > 0 && !byKey.includes(player));
  const bound = profileOf(vault.seats[player]);
  // A host token from outside a profile may be on the very device that its key was replaced to shut out.
  const shutOut = !!bound && !byKey.includes(player) && (await fates.fateOf(bound)).generation > 0;
  admitHandover(match, player, shutOut || !keptByCreator(current).includes(player));
}

/** Nobody gives time to a seat of their own, or keeps a challenge in someone's list for good. */
export async function admitGift(
  fates: Fates,
  current: MatchState,
  { player, seats }: Acting,
  seconds: number,
  leagueHost?: Caller["leagueHost"],
): Promise<void> {
  const { match, vault } = current;
  const waited = (Date.parse(match.deadline ?? "") - Date.parse(match.created)) / 1000;
  if (vault.challenger && vault.seats.some(({ challenged }) => challenged) && waited + seconds > THIRTY_DAYS)
    throw new Refusal(
      "limit-reached",
      "A challenge waits for at most 30 days. Send another when it has lapsed.",
    );
  const running = onTheClock(match);
  const own =
    player === NO_SEAT
      ? await (leagueHost ? seatsOfProfile(fates, current, leagueHost.profile) : seatsOfHost(fates, current))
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

function seatsOfHostsProfile(fates: Fates, current: MatchState): Promise<number[]> {
  return seatsOfProfile(fates, current, current.vault.seats[NO_SEAT]?.profile?.id);
}

/** In a fixture, a seat is its entrant's before it is taken. */
async function seatsOfProfile(
  fates: Fates,
  { match, vault }: MatchState,
  profile: string | undefined,
): Promise<number[]> {
  const seats: number[] = [];
  for (const seat of allSeats(match)) {
    const secrets = vault.seats[seat];
    if (await areOne(fates, profile, (match.league && secrets?.challenged) || profileOf(secrets)))
      seats.push(seat);
  }
  return seats;
}

/** The profile that holds a seat, or that could take it back unmarked. */
function profileOf(seat: SeatSecrets | undefined): string | undefined {
  return seat?.profile?.id ?? seat?.former?.profile ?? seat?.keptFor;
}
