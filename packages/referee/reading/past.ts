import { activeSeats, seenBy } from "../../games/helpers/play.ts";
import type { EarlierPosition, Line, PastMove, RecordOf } from "../../match/index.ts";
import { Refusal } from "../../match/index.ts";
import { moveIn, truePosition } from "../decide/truth.ts";
import type { Reached } from "../formats/format.ts";
import { formatOf } from "../formats/table.ts";
import type { Referee } from "../referee.ts";
import { GameAbsent, isAbsent } from "../storage/absent-game.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { stretchesBack } from "../storage/stretches.ts";
import { describeMoves, type Reading } from "./words.ts";

/* Each of these reads about one checkpoint and its tail, however long the match. `seat` is null for a watcher. */

const MOVES_PER_PAGE = 100;

/** The last position that a match had at a ply. */
export async function positionAtPly(
  referee: Referee,
  snapshot: Snapshot,
  ply: number,
  seat: number | null,
): Promise<EarlierPosition> {
  const [{ match }, { rules }] = [snapshot, snapshot.game];
  requirePly(snapshot, ply);
  if (ply === match.ply && !match.result)
    return { ply, state: seenBy(rules, truePosition(snapshot), seat).state, turn: match.turn };
  const { at } = await pastAround(referee, snapshot, ply);
  const { position, left } = at(ply);
  return { ply, state: seenBy(rules, position, seat).state, turn: activeSeats(rules, position, left) };
}

/** Some of the moves in effect, the newest of which led to `to`. Ask again for those before the first. */
export async function movesUpTo(
  referee: Referee,
  snapshot: Snapshot,
  to: number,
  seat: number | null,
  reading: Reading = {},
): Promise<PastMove[]> {
  const { game } = snapshot;
  if (to === 0) return [];
  requirePly(snapshot, to);
  const { line, at } = await pastAround(referee, snapshot, to - 1);
  return line.moves.slice(-MOVES_PER_PAGE).map((record, index, page) => {
    const { number, player } = record;
    const ply = to - page.length + index + 1;
    const move = moveShown(snapshot, record, ply, seat);
    if (!move) return { ply, number, player };
    if (!game.describe) return { ply, number, player, move };
    const seen = { ...seenBy(game.rules, at(ply - 1).position, seat), turn: player };
    return { ply, number, player, move, description: describeMoves(game, seen, [move], reading)[0] };
  });
}

/** The move that led to `ply`, or null while it is sealed to this reader. */
export function moveShown(
  snapshot: Snapshot,
  record: RecordOf<"move">,
  ply: number,
  seat: number | null,
): object | null {
  const isSealed = record.payload.sealed && record.player !== seat && !snapshot.match.result;
  return isSealed ? null : moveIn(snapshot, record, ply);
}

function requirePly({ match, game }: Snapshot, ply: number): void {
  if (isAbsent(game)) throw new GameAbsent(match);
  if (game.freeform)
    throw new Refusal("not-allowed", "Only its players know the positions of an `x-` match.");
  if (!match.counts.deal) throw new Refusal("not-found", "Play hasn't opened, so there is no position yet.");
  if (ply > match.ply) throw new Refusal("not-found", `There are ${match.ply} moves in effect, not ${ply}.`);
}

/** Some moves up to the one made at `ply`, if one has been, and the position at each ply that they span. */
async function pastAround(
  referee: Referee,
  snapshot: Snapshot,
  ply: number,
): Promise<{ line: Line; at: (ply: number) => Reached }> {
  const end = Math.min(ply + 1, snapshot.match.ply);
  for await (const stretch of stretchesBack(referee, snapshot, end)) {
    const { base, moves } = stretch.line;
    if (base.to > ply) continue;
    if (base.to + moves.length < end) break;
    const reached = formatOf(snapshot.match).earlier(snapshot, stretch);
    return { line: stretch.line, at: (earlier) => reached[earlier - base.to] as Reached };
  }
  throw new Error("A move in effect isn't in the log.");
}
