import type { MatchRecord, Payload, Result } from "../../match/index.ts";
import { allSeats, NO_SEAT, seatsStillIn } from "../../match/index.ts";
import { formatOf } from "../formats/table.ts";
import type { MatchState } from "./match-state.ts";
import type { NewRecord } from "./new-record.ts";
import { placed } from "./places.ts";
import { truePosition } from "./truth.ts";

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
  const standing = match.phase === "playing" ? game.rules.standing?.(truePosition(current)) : undefined;
  const by = losers.length === 1 ? losers[0] : undefined;
  const isLateInPlay = reason === "timeout" && match.phase === "playing" && match.seats.length === 2;
  const why = isLateInPlay && by && game.rules.timeoutTie?.(truePosition(current), by);
  let winner: number | null = null;
  if (match.seats.length === 1) winner = standing?.winner ?? null;
  if (match.seats.length === 2 && by && !why)
    winner = seatsStillIn(match).find((seat) => seat !== by) ?? null;
  return finishWith(current, {
    winner,
    reason,
    ...(by && { by }),
    ...(why && { why }),
    ...(standing?.scores && { scores: standing.scores }),
    // Where nobody gave up, those who stayed are level.
    ...placed(match, losers, losers.length > 0 ? standing : undefined),
  });
}

/** The record that was due, as whatever wrote `recorded` had it. */
export function inEditionOf(recorded: MatchRecord, due: NewRecord, current: MatchState): NewRecord {
  return explainedAs(recorded, placedAs(recorded, due, current));
}

/** A game's `outcome` may gain `why` without a new version, so a `finish` needn't have one. */
function explainedAs(recorded: MatchRecord, due: NewRecord): NewRecord {
  if (recorded.status !== "finish" || due.status !== "finish") return due;
  if (recorded.payload.result.why !== undefined || due.payload.result.reason !== "rules") return due;
  const { why: _why, ...result } = due.payload.result;
  return { ...due, payload: { ...due.payload, result } };
}

/**
 * The first edition placed nobody in an early ending. One of its matches that ends now is placed, and the `places`
 * in its record say so.
 */
function placedAs(recorded: MatchRecord, due: NewRecord, current: MatchState): NewRecord {
  const { match } = current;
  if (match.edition || recorded.status !== "finish" || recorded.payload.result.places) return due;
  if (due.status !== "finish" || !due.payload.result.places) return due;
  if (match.phase === "playing" && formatOf(match).result(current)) return due;
  const { places: _places, ...result } = due.payload.result;
  return { ...due, ...finishWith(current, { ...result, winner: null }) };
}

/** What follows when seats resign or are late: the first leaves, where others can play on, or else the match ends. */
export function giveUp(current: MatchState, reason: "resign" | "timeout", losers: number[]): NewRecord {
  const { match, game } = current;
  const [player] = losers;
  const playsOn = game.rules.leave && match.phase === "playing" && losers.length < seatsStillIn(match).length;
  const payload = playsOn && player && formatOf(match).leave?.(current, player, reason);
  return payload ? { status: "leave", player, payload } : finishEarly(current, reason, losers);
}
