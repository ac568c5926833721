import { activeSeats, advance, afterLeaving, seenBy } from "../../games/helpers/play.ts";
import type { Position, Rules } from "../../games/rules.ts";
import { drawsAt, type MatchRecord, type Payload, positionOf, type RecordOf } from "../../match/index.ts";
import { type Envelope, openMove } from "../secrets/sealing.ts";
import type { Truth } from "../secrets/vault.ts";
import type { MatchState } from "./match-state.ts";
import { openingPosition } from "./opening.ts";

/*
 * In format 2 the records show only what a watcher sees. The referee folds the whole position beside them, from the
 * moves, the seed and the setups, and keeps it in the vault.
 */

/** The oldest record format that can hold a game's matches. */
export function formatFor({ view, active, leave }: Rules): number {
  return view || active || leave ? 2 : 1;
}

/** The whole position of a match in play. `seat` is the one asked about, where several may move. */
export function truePosition({ match, vault: { truth } }: MatchState, seat?: number): Position {
  const position = positionOf(match);
  return truth ? { ...position, state: truth.state, turn: seat ?? truth.turn } : position;
}

/** What a record in format 2 says of the position that it leads to. */
export function shown(
  rules: Rules,
  position: Position,
  left: number[] = [],
): Omit<Payload<"leave">, "reason"> {
  return { turn: activeSeats(rules, position, left), state: seenBy(rules, position, null).state };
}

/** For a seat's next move. */
export function envelopeOf({ match, vault }: MatchState, seat: number): Envelope {
  return { seed: vault.seed, match: match.id, seat, ply: match.ply + 1 };
}

/** The move of the next record, opened if it is sealed. */
export function moveIn(before: MatchState, { player, payload }: RecordOf<"move">): object {
  return payload.move ?? openMove(envelopeOf(before, player), payload.sealed ?? "").move;
}

/** The chance that follows a seat's legal move. */
export function drawAfter(current: MatchState, seat: number, move: object): object | undefined {
  const { game, vault, match } = current;
  return (
    game.rules.draw?.(truePosition(current, seat), move, drawsAt(vault.seed, match.ply + 1)) ?? undefined
  );
}

/** The whole position after a record in format 2. Undefined until the deal, and in format 1. */
export function evolveTruth(before: MatchState, record: MatchRecord): Truth | undefined {
  const { match, game, vault } = before;
  const { left } = match;
  if (!left) return undefined;
  const truthOf = ({ state, turn }: Position): Truth => ({ state, turn });
  switch (record.status) {
    case "deal":
      return game.rules.view
        ? truthOf(openingPosition(before))
        : { state: record.payload.state, turn: record.payload.first };
    case "move": {
      const move = moveIn(before, record);
      const draw = game.rules.view ? drawAfter(before, record.player, move) : record.payload.draw;
      return truthOf(advance(game.rules, truePosition(before, record.player), move, draw, left));
    }
    case "leave": {
      const { player: by, payload } = record;
      const position = afterLeaving(game.rules, truePosition(before), by, [...left, by]);
      return { ...truthOf(position), leaving: { reason: payload.reason, by } };
    }
    default:
      return vault.truth;
  }
}
