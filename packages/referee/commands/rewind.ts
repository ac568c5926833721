import { Refusal, type Rewind, rewindTo } from "../../match/index.ts";
import type { Referee } from "../referee.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { stretchesBack } from "../storage/stretches.ts";

/** How many moves back an undo without `to` looks for the seat's own. */
const OWN_MOVE_REACH = 1_000;

/** The position at ply `to`, or else before the seat's last move, with the number of the move that was made there. */
export async function findRewind(
  referee: Referee,
  snapshot: Snapshot,
  player: number,
  to?: number,
): Promise<{ rewind: Rewind; undoneMove: number }> {
  const { match, game } = snapshot;
  if (to !== undefined && to >= match.ply) {
    throw new Refusal(
      "illegal-move",
      `There are ${match.ply} moves in effect, so \`to\` must be below that.`,
    );
  }
  for await (const { line } of stretchesBack(referee, snapshot, to === undefined ? match.ply : to + 1)) {
    const index = line.moves.findLastIndex((move) => to !== undefined || move.player === player);
    const move = line.moves[index];
    if (move)
      return { rewind: rewindTo(line, line.base.to + index, match, game.rules), undoneMove: move.number };
    if (to === undefined && match.ply - line.base.to >= OWN_MOVE_REACH) {
      throw new Refusal(
        "illegal-move",
        `This seat made none of the last ${OWN_MOVE_REACH} moves. Send \`to\`.`,
      );
    }
  }
  throw new Refusal("illegal-move", "This seat has made no move to take back.");
}
