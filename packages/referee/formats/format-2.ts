import { activeSeats, advance, afterLeaving, seenBy } from "../../games/helpers/play.ts";
import { movesToTry } from "../../games/helpers/sampling.ts";
import type { Position, Rules } from "../../games/rules.ts";
import { MAX_ENTRY_BYTES } from "../../log/record.ts";
import { LIMITS, type MatchRecord, type Payload } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import { openingPosition } from "../decide/opening.ts";
import { drawAfter, envelopeOf, moveIn, truePosition } from "../decide/truth.ts";
import { sealMove } from "../secrets/sealing.ts";
import type { Truth } from "../secrets/vault.ts";
import type { Format, Reached } from "./format.ts";

/**
 * The records show only what a watcher sees. The referee folds the whole position beside them, from the moves, the
 * seed and the setups, and keeps it in the vault.
 */
export const format2: Format = {
  holds: () => true,

  // Every record of a public game carries its state.
  stateBytes: ({ view }) => (view ? MAX_ENTRY_BYTES : LIMITS.viewBytes),

  start: (rules, options) => ({ prepares: !!rules.reveal?.(options) }),

  deal: (rules, opening) => ({ first: opening.turn, ...shown(rules, opening) }),

  move(current, seat, { move, draw, nonce }) {
    const [{ rules }, { left }] = [current.game, current.match];
    const position = truePosition(current, seat);
    const reached = shown(rules, advance(rules, position, move, draw, left), left);
    if (!rules.view) return { move, ...(draw && { draw }), ...reached };
    if (!rules.conceals?.(position, move)) return { move, ...reached };
    if (!nonce) throw new Error("A concealed move must be sealed.");
    return { sealed: sealMove(envelopeOf(current, seat), move, nonce), ...reached };
  },

  leave(current, seat, reason) {
    const { position, left } = without(current, seat);
    return { reason, ...shown(current.game.rules, position, left) };
  },

  fold(before, record, { plan }) {
    const truth = truthAfter(before, record);
    const vault = truth ? { ...before.vault, truth } : before.vault;
    if (plan === undefined) return vault;
    // Each computer has its own, since a plan may tell of a hand.
    const seats = vault.seats.map((held, seat) => (seat === record.player ? { ...held, plan } : held));
    return { ...vault, seats };
  },

  result(current) {
    const outcome = current.match.turn.length === 0 && current.game.rules.outcome(truePosition(current));
    return outcome ? { ...outcome, reason: "rules", ...current.vault.truth?.leaving } : null;
  },

  moves: ownMoves,

  brief: (current, seat, random) => ({
    plan: current.vault.seats[seat]?.plan,
    moves: movesToTry(current.game, truePosition(current, seat), random, 1),
    left: current.match.left ?? [],
  }),

  // The line's own states are only views, so the records are folded again.
  earlier(_current, { line, states }) {
    const reached: Reached[] = [];
    for (const state of states()) {
      const made = state.match.ply - line.base.to;
      if (made > line.moves.length) break;
      reached[made] = { position: truePosition(state), left: state.match.left ?? [] };
    }
    return reached;
  },
};

/** What a record says of the position that it leads to. */
export function shown(
  rules: Rules,
  position: Position,
  left: number[] = [],
): Omit<Payload<"leave">, "reason"> {
  return { turn: activeSeats(rules, position, left), state: seenBy(rules, position, null).state };
}

function without(current: MatchState, seat: number): { position: Position; left: number[] } {
  const left = [...(current.match.left ?? []), seat];
  return { position: afterLeaving(current.game.rules, truePosition(current), seat, left), left };
}

function ownMoves(current: MatchState, seat: number | null): object[] | null {
  const { phase, turn } = current.match;
  const mayMove = phase === "playing" && seat !== null && turn.includes(seat);
  return mayMove ? current.game.rules.moves(truePosition(current, seat)) : [];
}

/** Null if the record changes no position. */
function truthAfter(before: MatchState, record: MatchRecord): Truth | null {
  const { rules } = before.game;
  const truthOf = ({ state, turn }: Position): Truth => ({ state, turn });
  const { status, player, payload } = record;
  switch (status) {
    case "deal":
      return rules.view ? truthOf(openingPosition(before)) : { state: payload.state, turn: payload.first };
    case "move": {
      const move = moveIn(before, record);
      const draw = rules.view ? drawAfter(before, player, move) : payload.draw;
      return truthOf(advance(rules, truePosition(before, player), move, draw, before.match.left));
    }
    case "leave":
      return {
        ...truthOf(without(before, player).position),
        leaving: { reason: payload.reason, by: player },
      };
    default:
      return null;
  }
}
