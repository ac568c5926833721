import { hashText, Refusal } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";

/** The seat whose token has this hash: 0 for the host, or null. */
export function seatOf({ vault }: MatchState, tokenHash: string): number | null {
  const player = vault.seats.findIndex(({ token }) => token === tokenHash);
  return player < 0 ? null : player;
}

export function requireSeat(current: MatchState, tokenHash: string): number {
  const player = seatOf(current, tokenHash);
  if (player !== null) return player;
  const detail =
    "This token holds no seat in this match. If the seat was reset, use its new link or ask the host for one.";
  throw new Refusal("token-invalid", detail);
}

export interface Caller {
  token: string;
  /** The idempotency key. */
  key?: string | undefined;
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
