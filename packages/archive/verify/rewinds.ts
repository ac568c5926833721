import type { Match, MatchRecord, Rewind } from "../../match/index.ts";
import { extendLine, type Line, positionAt, positionOf } from "../../match/index.ts";
import type { MatchState } from "../../referee/index.ts";
import { Fault } from "./fault.ts";

const MOVES_PER_STRETCH = 16;

/** The moves in effect, in short stretches, so that checking an undo replays a few moves and not the match. */
export class Rewinds {
  readonly #stretches: Line[] = [];

  /** Takes in a record that has been checked, with the match that it led to. */
  follow(record: MatchRecord, after: Match): void {
    if (record.status !== "deal" && record.status !== "move" && record.status !== "undo") return;
    this.#stretches.length = this.#stretchAt(after.ply) + 1;
    const line = extendLine(this.#stretches.pop() ?? null, [record]);
    if (!line) return;
    this.#stretches.push(line);
    if (line.moves.length < MOVES_PER_STRETCH) return;
    const { state, turn } = positionOf(after);
    this.#stretches.push({ base: { to: after.ply, state, turn }, moves: [] });
  }

  /** The position that an undo to this ply must carry. */
  rewind({ match, game }: MatchState, to: number): Rewind {
    const line = this.#stretches[this.#stretchAt(to)];
    if (!line || to >= match.ply)
      throw new Fault(`It returns to ply ${to}, but the match is at ${match.ply}.`);
    const { state, turn } = positionAt(line, to, positionOf(match), game.rules);
    return { to, state, turn };
  }

  #stretchAt(ply: number): number {
    return this.#stretches.findLastIndex(({ base }) => base.to <= ply);
  }
}
