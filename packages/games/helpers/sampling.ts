import type { Game } from "../game.ts";
import type { Position, Random } from "../rules.ts";

/** The legal moves or, where they can't be listed, those that so many samples find. None if there is no `sample`. */
export function movesToTry(game: Game, position: Position, random: Random, samples: number): object[] {
  const listed = game.rules.moves(position);
  if (listed || !game.sample) return listed ?? [];
  const found = new Map<string, object>();
  for (let taken = 0; taken < samples; taken++) {
    const move = game.sample(position, random);
    found.set(JSON.stringify(move), move);
  }
  return [...found.values()];
}
