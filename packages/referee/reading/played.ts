import { seenBy } from "../../games/helpers/play.ts";
import type { Search } from "../../games/helpers/search.ts";
import type { Played, PlayedMove } from "../../games/played.ts";
import type { Position } from "../../games/rules.ts";
import { Refusal } from "../../match/index.ts";
import { truePosition } from "../decide/truth.ts";
import type { Stretch } from "../formats/format.ts";
import { formatOf } from "../formats/table.ts";
import type { Referee } from "../referee.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { stretchesBack } from "../storage/stretches.ts";
import { moveShown } from "./past.ts";
import { describeMoves, sidesIn } from "./words.ts";

/** Every position is replayed and held at once, so both the work and the memory are bounded. */
const MOST_MOVES = 10_000;
const MOST_BYTES = 32 * 1024 * 1024;

/** A match as a watcher sees it, for its game's `exports`. It is all copied, so that they can change nothing. */
export async function playedOf(
  referee: Referee,
  snapshot: Snapshot,
): Promise<Omit<Played, "link" | "league">> {
  const { match, game, vault } = snapshot;
  if (!match.counts.deal)
    throw new Refusal("wrong-phase", "Play hasn't opened, so there is nothing to write.");
  if (match.ply > MOST_MOVES) throw tooLong();
  let bytes = 0;
  function copy<Value>(value: unknown): Value {
    const text = JSON.stringify(value);
    bytes += text.length;
    if (bytes > MOST_BYTES) throw tooLong();
    return JSON.parse(text);
  }

  const moves: PlayedMove[] = [];
  let opening: Position | undefined;
  function* gather(stretch: Stretch): Search<void> {
    const { base, moves: records } = stretch.line;
    const seen = formatOf(match)
      .earlier(snapshot, stretch)
      .map(({ position }) => seenBy(game.rules, position, null));
    if (base.to === 0) opening = seen[0];
    for (const [index, record] of records.entries()) {
      const { player, date, payload } = record;
      const before = { ...(seen[index] as Position), turn: player };
      const move = moveShown(snapshot, record, base.to + index + 1, null);
      const [description = null] = move && game.describe ? describeMoves(game, before, [move], {}) : [];
      moves[base.to + index] = copy({ player, move, draw: payload.draw, before, description, date });
      yield;
    }
  }
  for await (const stretch of stretchesBack(referee, snapshot, match.ply))
    await referee.rehearsals.run(gather(stretch), referee.asker);
  if (!opening) throw new Error("The deal isn't in the log.");

  const { id, created, options, state, result, players, first } = match;
  const now = { ...truePosition(snapshot, match.turn[0]), state };
  const about = copy<Omit<Played, "link" | "league" | "moves">>({
    id,
    created,
    finished: vault.finished ?? (result && match.updated),
    names: players.map(({ name }) => name),
    sides: game.sides ? sidesIn(game, now) : null,
    options,
    opening: { ...opening, turn: first },
    state,
    result,
  });
  return { ...about, moves };
}

function tooLong(): Refusal {
  return new Refusal(
    "too-large",
    "This match is too long for its game's own formats. Export its log instead.",
  );
}
