import type { Position, Rules } from "../games/rules.ts";
import { replayMove } from "./position.ts";
import type { MatchRecord, RecordOf, Rewind } from "./records.ts";

/** The moves in effect since some known position. Undone moves are not in it. */
export interface Line {
  base: Rewind;
  moves: RecordOf<"move">[];
}

/** The line after more records. Start from null to follow a log from its deal. */
export function extendLine(line: Line | null, records: Iterable<MatchRecord>): Line | null {
  let base = line?.base;
  let moves = [...(line?.moves ?? [])];
  for (const record of records) {
    if (record.status === "deal") base = { to: 0, state: record.payload.state, turn: record.payload.first };
    if (record.status === "move") moves.push(record);
    if (record.status !== "undo") continue;
    if (base && record.payload.to >= base.to) moves.length = record.payload.to - base.to;
    else [base, moves] = [record.payload, []];
  }
  return base ? { base, moves } : null;
}

/** The position at a ply that the line covers. */
export function positionAt(
  { base, moves }: Line,
  ply: number,
  { options, players }: Pick<Position, "options" | "players">,
  rules: Rules,
): Position {
  const start: Position = { options, players, state: base.state, turn: base.turn };
  return moves
    .slice(0, ply - base.to)
    .reduce((position, { payload }) => replayMove(position, payload, rules), start);
}
