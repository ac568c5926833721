import type { Level } from "../games/game.ts";
import type { Match } from "./match.ts";
import type { Result } from "./records.ts";
import type { Seat } from "./vocabulary.ts";

type Seating = Pick<Match, "seats">;
type Holders = Pick<Match, "seats" | "players">;

export function allSeats({ seats }: Seating): number[] {
  return seats.map((_, index) => index + 1);
}

export function levelOf(seat: Seat | undefined): Level | null {
  return seat?.startsWith("computer:") ? (seat.slice("computer:".length) as Level) : null;
}

export function isComputer({ seats }: Seating, player: number): boolean {
  return levelOf(seats[player - 1]) !== null;
}

/** The seats that haven't left. */
export function seatsStillIn(match: Pick<Match, "seats" | "left">): number[] {
  return allSeats(match).filter((seat) => !match.left?.includes(seat));
}

/** Whether no person or bot is playing, or none is any longer. */
export function onlyComputers({ seats, left }: Pick<Match, "seats" | "left">): boolean {
  return seats.every((seat, index) => levelOf(seat) || left?.includes(index + 1));
}

/** A `me` seat is its creator's, until it is handed to someone else. */
export function isCreators({ seats, players }: Holders, seat: number): boolean {
  return seats[seat - 1] === "me" && !players.some(({ player, handedOver }) => player === seat && handedOver);
}

/** The creator's seats are one device passed around, so they count as one person. */
export function samePerson(match: Holders, a: number, b: number): boolean {
  return a === b || (isCreators(match, a) && isCreators(match, b));
}

/** The seats of other people and bots. With none, undo is immediate and hints are allowed. */
export function otherPeople(match: Holders, player: number): number[] {
  return allSeats(match).filter((seat) => !isComputer(match, seat) && !samePerson(match, seat, player));
}

/** Of a match that waits for a seat: whether it counts on a badge, as one against the computer doesn't. */
export function keepsOthersWaiting(match: Holders & { player: number }): boolean {
  return otherPeople(match, match.player).length > 0;
}

/** The seats never taken. One that the host has reset is vacant too, but kept for its new invitation. */
export function notJoined(match: Pick<Match, "vacant" | "players">): number[] {
  return match.vacant.filter((seat) => !match.players.some(({ player }) => player === seat));
}

/** The seats that anyone may take now. A rematch keeps its seats for those who held them. */
export function openSeats(
  match: Pick<Match, "seats" | "vacant" | "players" | "phase" | "rematchOf">,
): number[] {
  if (match.phase !== "joining" || match.rematchOf) return [];
  return notJoined(match).filter((seat) => match.seats[seat - 1] === "open");
}

/** Whether a seat that gives up now is opened to others again, where any other would cancel the match. */
export function reopens(
  match: Pick<Match, "seats" | "vacant" | "phase" | "rematchOf">,
  seat: number,
): boolean {
  const isOpen = match.seats[seat - 1] === "open" && !match.rematchOf;
  return isOpen && match.phase === "joining" && !match.vacant.includes(seat);
}

/** Whether someone holds a seat, or it is kept for them in a rematch. */
export function isSpokenFor(match: Match, seat: number): boolean {
  return !match.vacant.includes(seat) || (match.rematchOf !== null && notJoined(match).includes(seat));
}

/** The seats that must prepare or move, and then those that must answer a request or an offer. */
export function awaitedSeats({ turn, undoRequest, tieOffer }: Match): number[] {
  return [...turn, ...(undoRequest?.awaiting ?? []), ...(tieOffer?.awaiting ?? [])];
}

/** Before the third edition, any move declined an offer of a tie. */
export function keepsOwnOffers(edition = 1): boolean {
  return edition >= 3;
}

/** A move declines an offer of a tie, unless its seat had made it or agreed to it. */
export function tieOfferAfterMove(
  { edition, tieOffer }: Pick<Match, "edition" | "tieOffer">,
  mover: number,
): Match["tieOffer"] {
  return keepsOwnOffers(edition) && !tieOffer?.awaiting.includes(mover) ? tieOffer : null;
}

type Ending = Pick<Result, "winner" | "places"> & Partial<Pick<Result, "reason" | "by">>;

/** The seats in first place, unless nobody is placed lower. */
export function firstPlaced({ places = [] }: Ending): number[] {
  const firsts = allPlaced(places, 1);
  return firsts.length < places.length ? firsts : [];
}

/** The winner, or all who share first place, as partners do. Those who share it when play stops early have tied. */
export function winnersOf(result: Ending): number[] {
  const { winner, places = [], reason = "rules", by } = result;
  if (winner !== null) {
    const firsts = allPlaced(places, 1);
    return firsts.includes(winner) ? firsts : [winner];
  }
  // A game that ends when a seat gives up places that seat with its partners.
  const hasPartner = by !== undefined && allPlaced(places, places[by - 1]).length > 1;
  return reason === "rules" || hasPartner ? firstPlaced(result) : [];
}

function allPlaced(places: number[], wanted: number | undefined): number[] {
  return places.flatMap((place, index) => (place === wanted ? [index + 1] : []));
}

/** A rematch that was cancelled, or ran out of time, before everyone had agreed to it. */
export function isLapsedOffer(match: Match): boolean {
  return match.rematchOf !== null && match.phase === "finished" && notJoined(match).length > 0;
}

/** The option that names the first mover, if it names one in this match. */
export function firstOf(options: object, players: number): number | "random" | undefined {
  const first = "first" in options ? options.first : undefined;
  if (first === "random") return first;
  return typeof first === "number" && Number.isInteger(first) && first >= 1 && first <= players
    ? first
    : undefined;
}

/** The newest record that a seat must have seen before it acts. While it stays active, others' moves don't count. */
export function lastChangeFor({ active, lastChange }: Match, seat: number): number {
  return Math.min(lastChange, active?.find(({ player }) => player === seat)?.since ?? lastChange);
}
