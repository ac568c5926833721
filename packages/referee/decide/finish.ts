import type { Payload, Result } from "../../match/index.ts";
import { allSeats, NO_SEAT, positionOf } from "../../match/index.ts";
import type { MatchState } from "./match-state.ts";
import type { NewRecord } from "./new-record.ts";

type Setups = NonNullable<Payload<"deal">["setups"]>;

/** Every seat's setup and salt, if this is when the game reveals them. */
export function setupsRevealedAt(
  moment: "deal" | "finish",
  { match, vault, game }: MatchState,
): { setups?: Setups } {
  if (game.rules.reveal?.(match.options) !== moment) return {};
  return { setups: allSeats(match).flatMap((seat) => vault.seats[seat]?.hidden ?? []) };
}

export function finishWith(current: MatchState, result: Result, declaredBy?: number): NewRecord {
  const payload = {
    result,
    seed: current.vault.seed,
    ...(declaredBy !== undefined && { declaredBy }),
    // Setups stay hidden for good if play never opened.
    ...(current.match.phase === "playing" && setupsRevealedAt("finish", current)),
  };
  return { status: "finish", player: result.winner ?? NO_SEAT, payload };
}

/** How a league ends one of its fixtures, in any phase, for a ruling or a withdrawal. */
export function calledOff(current: MatchState): NewRecord {
  return finishWith(current, { winner: null, reason: "cancelled" });
}

/** The end of a match that its rules didn't end. `losers` resigned or were late. */
export function finishEarly(
  current: MatchState,
  reason: "resign" | "timeout" | "limit" | "agreed",
  losers: number[],
): NewRecord {
  const { match, game } = current;
  const standing = match.phase === "playing" ? game.rules.standing?.(positionOf(match)) : undefined;
  const by = losers.length === 1 ? losers[0] : undefined;
  let winner: number | null = null;
  if (match.seats.length === 1) winner = standing?.winner ?? null;
  if (match.seats.length === 2 && by) winner = by === 1 ? 2 : 1;
  return finishWith(current, {
    winner,
    reason,
    ...(by && { by }),
    ...(standing?.scores && { scores: standing.scores }),
  });
}
