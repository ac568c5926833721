import type { Position, Rules } from "../games/rules.ts";
import type { Match } from "./match.ts";
import { positionOf, replayMove } from "./position.ts";
import type { MatchRecord, RecordOf, Rewind } from "./records.ts";

const PLIES_PER_LANDMARK = 16;

/** The moves in effect since some known position. Undone moves are not in it. */
export interface Line {
  base: Rewind;
  moves: RecordOf<"move">[];
}

/** The position after some of the moves replayed so far. It stays what it was, whatever is undone later. */
const landmarks = new WeakMap<MatchRecord, Position>();

/** The line after one more record, changed in place. Start from null to follow a log from its deal. */
export function extendLine(line: Line | null, record: MatchRecord): Line | null {
  const { status, payload } = record;
  if (status === "deal") return { base: { to: 0, state: payload.state, turn: payload.first }, moves: [] };
  if (status === "move") line?.moves.push(record);
  if (status !== "undo") return line;
  if (!line || payload.to < line.base.to) return { base: payload, moves: [] };
  line.moves.length = payload.to - line.base.to;
  return line;
}

/** The position at a ply that the line covers. Once it has been replayed that far, this takes a few moves. */
export function positionAt({ base, moves }: Line, ply: number, match: Match, rules: Rules): Position {
  const landmarkAt = (count: number): Position | undefined => landmarks.get(moves[count - 1] as MatchRecord);
  let made = ply - base.to;
  while (made > 0 && !landmarkAt(made)) made--;
  let position = landmarkAt(made) ?? { ...positionOf(match), state: base.state, turn: base.turn };
  for (const record of moves.slice(made, ply - base.to)) {
    position = replayMove(position, record.payload, rules);
    if (++made % PLIES_PER_LANDMARK === 0) landmarks.set(record, position);
  }
  return position;
}

/** The position at ply `from`, and the one after each move up to ply `to`. */
export function positionsBetween(
  line: Line,
  from: number,
  to: number,
  match: Match,
  rules: Rules,
): Position[] {
  let position = positionAt(line, from, match, rules);
  const positions = [position];
  for (const { payload } of line.moves.slice(from - line.base.to, to - line.base.to)) {
    position = replayMove(position, payload, rules);
    positions.push(position);
  }
  return positions;
}

/** What an undo to a ply carries. */
export function rewindTo(line: Line, to: number, match: Match, rules: Rules): Rewind {
  const { state, turn } = positionAt(line, to, match, rules);
  return { to, state, turn };
}
