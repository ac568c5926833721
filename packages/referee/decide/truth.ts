import type { Position } from "../../games/rules.ts";
import { drawsAt, positionOf, type RecordOf } from "../../match/index.ts";
import { type Envelope, openMove } from "../secrets/sealing.ts";
import type { MatchState } from "./match-state.ts";

/** The whole position of a match in play. `seat` is the one asked about, where several may move. */
export function truePosition({ match, vault: { truth } }: MatchState, seat?: number): Position {
  const position = positionOf(match);
  return truth ? { ...position, state: truth.state, turn: seat ?? truth.turn } : position;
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
