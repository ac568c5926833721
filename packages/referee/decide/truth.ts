import type { Position } from "../../games/rules.ts";
import { drawsAt, positionOf, type RecordOf } from "../../match/index.ts";
import { type Envelope, openMove } from "../secrets/sealing.ts";
import type { MatchState } from "./match-state.ts";

/** The whole position of a match in play. `seat` is the one asked about, where several may move. */
export function truePosition({ match, vault: { truth } }: MatchState, seat?: number): Position {
  const position = positionOf(match);
  return truth ? { ...position, state: truth.state, turn: seat ?? truth.turn } : position;
}

/** For a seat's move that leads to `ply`: by default, the next. */
export function envelopeOf({ match, vault }: MatchState, seat: number, ply = match.ply + 1): Envelope {
  return { seed: vault.seed, match: match.id, seat, ply };
}

/** The move that leads to `ply`, by default the next, opened if it is sealed. */
export function moveIn(current: MatchState, { player, payload }: RecordOf<"move">, ply?: number): object {
  return payload.move ?? openMove(envelopeOf(current, player, ply), payload.sealed ?? "").move;
}

/** The chance that follows a seat's legal move. */
export function drawAfter(current: MatchState, seat: number, move: object): object | undefined {
  const { game, vault, match } = current;
  return (
    game.rules.draw?.(truePosition(current, seat), move, drawsAt(vault.seed, match.ply + 1)) ?? undefined
  );
}
