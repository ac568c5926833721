import { type Computer, type Game, LEVELS, type Level } from "../game.ts";
import { pick, seededRandom } from "../helpers/chance.ts";
import { onDemand } from "../helpers/on-demand.ts";
import { movesToTry } from "../helpers/sampling.ts";
import { alphaBeta } from "./alpha-beta.ts";
import { treeSearch } from "./tree-search.ts";

/** The game with a computer player: its own, or else one that needs only the rules. Its own `setup` and `levels` count. */
export function withComputer<Given extends Game>(game: Given): Given {
  const { rules, computer } = game;
  if (typeof computer?.move === "function") return game;
  const search = game.evaluate ? alphaBeta : treeSearch;
  // A search needs the whole position, and one seat to move in it.
  const searches = !rules.view && !rules.active;
  const move: Computer["move"] = (position, brief) => {
    if (searches) return search(game, position, brief);
    const { moves = [], random } = brief;
    return {
      move: pick(moves.length > 0 || rules.view ? moves : movesToTry(game, position, random, 1), random),
    };
  };
  const able: readonly Level[] = searches ? LEVELS : ["easy"];
  const { levels: chosen = LEVELS, ...own } = computer ?? {};
  const levels = (): Level[] => (canOpen(game) ? able.filter((level) => chosen.includes(level)) : []);
  const free = Object.assign(onDemand({ levels }), own, { move, free: true });
  return { ...game, computer: free };
}

export function hasFreeComputer({ computer }: Game): boolean {
  return !!computer && "free" in computer && computer.free === true;
}

/** False if the first move of a usual match can be neither listed nor sampled. Of later moves only play can tell. */
function canOpen({ rules, schemas, players: { min: players }, sample }: Game): boolean {
  if (sample) return true;
  try {
    const options = schemas.options.parse({});
    const state = rules.open({ options, players, first: 1, setups: [] }, seededRandom(1));
    const position = { options, players, state, turn: 1 };
    return rules.moves({ ...position, turn: rules.active?.(position)[0] ?? 1 }) !== null;
  } catch {
    // It needs options or setups, or has a fault that its first match will name.
    return true;
  }
}
