import { type Computer, type Game, LEVELS } from "../game.ts";
import { pick } from "../helpers/chance.ts";
import { treeSearch } from "./tree-search.ts";

/** The game with a computer player: its own, or else one that needs only the rules. Its own `setup` and `levels` count. */
export function withComputer(game: Game): Game {
  const { rules, computer } = game;
  if (typeof computer?.move === "function") return game;
  // A search needs the whole position, and one seat to move in it.
  const free: Computer =
    rules.view || rules.active
      ? { levels: ["easy"], move: (_, { moves = [], random }) => ({ move: pick(moves, random) }) }
      : { move: (position, brief) => treeSearch(game, position, brief) };
  const levels = (free.levels ?? LEVELS).filter((level) => computer?.levels?.includes(level) ?? true);
  return { ...game, computer: { ...computer, ...free, levels } };
}
