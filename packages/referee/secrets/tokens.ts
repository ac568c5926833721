import { hashText } from "../../machine/index.ts";
import type { Match } from "../../match/index.ts";
import { awaitedSeats, NO_SEAT, Refusal } from "../../match/index.ts";
import type { Person } from "../authority/caller.ts";
import type { MatchState } from "../decide/match-state.ts";
import type { Displaced, SeatSecrets } from "./vault.ts";

/** The seats that a profile holds. */
export function seatsOf({ vault }: MatchState, { ids }: Person): number[] {
  // Not `flatMap`, which is many times slower, and this is on every command's path.
  return vault.seats
    .map(({ profile }, player) => (profile && ids.includes(profile.id) ? player : NO_SEAT))
    .filter((player) => player !== NO_SEAT);
}

/** Of someone's seats, the first that is to move, or else to answer, or else the first. */
export function firstAwaited(match: Match, seats: number[]): number | null {
  if (seats.length < 2) return seats[0] ?? null;
  return awaitedSeats(match).find((seat) => seats.includes(seat)) ?? seats[0] ?? null;
}

/** Whether a match is a rematch that some have agreed to, and that waits for the others. */
function isRematchOffer({ rematchOf, phase, players }: Match): boolean {
  return rematchOf !== null && phase === "joining" && players.some(({ kind }) => kind !== "computer");
}

/** The profile that a seat is offered to: by a challenge, or because it had the seat in the match before. */
function offeredTo({ challenged, keptFor, invite }: SeatSecrets, match: Match): string | undefined {
  return challenged ?? (keptFor && !invite && isRematchOffer(match) ? keptFor : undefined);
}

/** The seat that a profile has been offered, and hasn't taken. */
export function challengeTo({ match, vault }: MatchState, person: Person | undefined): number | null {
  const player = vault.seats.findIndex((seat) => person?.ids.includes(offeredTo(seat, match) ?? ""));
  return player < 0 ? null : player;
}

/** The last time that the host took a seat from a profile. */
export function lossOf({ vault }: MatchState, { ids }: Person): Displaced | undefined {
  return vault.displaced?.findLast(({ profile }) => ids.includes(profile));
}

/** The profiles that hold a seat, are offered one, or had one taken from them, by the ids that they had then. */
export function profilesIn({ match, vault }: MatchState): string[] {
  const ids = vault.seats.slice(1).map((seat) => seat.profile?.id ?? offeredTo(seat, match));
  for (const { profile } of vault.displaced ?? []) ids.push(profile);
  return ids.filter((id, index): id is string => id !== undefined && ids.indexOf(id) === index);
}

/** The seat that an unused invitation is for. */
export function requireInvitation({ match, vault }: MatchState, invite: string): number {
  const hash = hashText(invite);
  const seat = vault.seats.findIndex((secrets) => secrets.invite === hash);
  if (seat < 0) {
    throw new Refusal(
      "invite-invalid",
      "This invitation isn't for this match, or was replaced. Ask for a new link.",
    );
  }
  if (match.vacant.includes(seat)) return seat;
  throw new Refusal(
    "seat-taken",
    "This invitation has been used. Resume with your private link, or watch the match.",
  );
}
