import { awaitedSeats, hashText, Refusal } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import type { Binding, SeatSecrets } from "./vault.ts";

export interface Caller {
  /** A seat's token, the host's, or a profile's key. */
  token: string;
  /** Set once `token` has been found to be this profile's key. */
  profile?: Binding | undefined;
  /** The idempotency key. */
  key?: string | undefined;
}

/** The hash of a token, or a profile. */
export type Credential = string | Pick<Binding, "id">;

export function credentialOf({ token, profile }: Caller): Credential {
  return profile ?? hashText(token);
}

/** Only these two fields, since a caller's profile may come with more than a match should store. */
export function bindingIn({ profile }: Caller): Binding | undefined {
  return profile && { id: profile.id, generation: profile.generation };
}

/** A token holds one seat, where 0 is the host's. A profile may hold several. */
export function seatsOf({ vault }: MatchState, credential: Credential): number[] {
  const holds = ({ token, profile }: SeatSecrets): boolean =>
    typeof credential === "string" ? token === credential : profile?.id === credential.id;
  // Not `flatMap`, which is many times slower, and this is on every command's path.
  return vault.seats.map((seat, player) => (holds(seat) ? player : -1)).filter((player) => player >= 0);
}

/** The seat that a credential acts for: the first that is to move, or else to answer, or else its first. */
export function seatOf(current: MatchState, credential: Credential): number | null {
  const held = seatsOf(current, credential);
  if (held.length < 2) return held[0] ?? null;
  return awaitedSeats(current.match).find((seat) => held.includes(seat)) ?? held[0] ?? null;
}

export function requireSeat(current: MatchState, credential: Credential): number {
  const player = seatOf(current, credential);
  if (player !== null) return player;
  const detail =
    typeof credential === "string"
      ? "This token holds no seat in this match. If the seat was reset, use its new link or ask the host for one."
      : "This profile holds no seat in this match. Join it with the key, or adopt a seat by its token.";
  throw new Refusal("token-invalid", detail);
}

/** The seat that a profile has been challenged to take, and hasn't. */
export function challengeTo({ vault }: MatchState, profile: Pick<Binding, "id"> | undefined): number | null {
  const player = profile ? vault.seats.findIndex(({ challenged }) => challenged === profile.id) : -1;
  return player < 0 ? null : player;
}

/** The ids of the profiles that hold a seat or are challenged to. */
export function profilesIn({ vault }: MatchState): string[] {
  const ids = vault.seats.map(({ profile, challenged }) => profile?.id ?? challenged);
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
