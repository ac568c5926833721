import type { GameInfo, MatchOf } from "../client/index.ts";
import { hasFreeComputer } from "../games/free-computer/free-computer.ts";
import { FREEFORM_TYPE } from "../games/freeform/rules.ts";
import type { Advice, Game, Level } from "../games/game.ts";
import { pick, seededRandom } from "../games/helpers/chance.ts";
import { runSearch } from "../games/helpers/search.ts";
import { positionOf } from "../match/index.ts";
import type { Decide, Player, Sitting } from "./player.ts";

/** All that decides a computer's move, as plain data, so that another thread finds the same one. */
export interface Problem {
  level: Level;
  match: MatchOf;
  plan: unknown;
  seed: number;
}

export type Think = (game: Game | undefined, problem: Problem) => Promise<Advice>;

/** The game's own computer. Without the game, it makes random legal moves. */
export function computerPlayer(level: Level, think: Think = thinkHere): Player {
  function sit({ game, random }: Sitting): Decide {
    let plan: unknown;
    return async (match) => {
      if (match.phase === "preparing")
        return { setup: game?.computer?.setup?.(match.options, match.you?.player ?? 0, { level, random }) };
      const advice = await think(game, { level, match, plan, seed: random(2 ** 32) });
      ({ plan } = advice);
      return { move: advice.move };
    };
  }
  return { whyUnplayable, sit, async start() {}, async stop() {} };
}

export async function thinkHere(
  game: Game | undefined,
  { level, match, plan, seed }: Problem,
): Promise<Advice> {
  if (match.moves === null && !findsMoves(game)) throw new Error(unlisted(match));
  const brief = { level, random: seededRandom(seed), plan, moves: match.moves ?? [], left: match.left ?? [] };
  if (!game?.computer) return { move: pick(brief.moves, brief.random) };
  return runSearch(game.computer.move({ ...positionOf(match), turn: match.you?.player ?? 0 }, brief));
}

function whyUnplayable(match: MatchOf, game: Game | undefined, served: GameInfo[]): string | null {
  if (FREEFORM_TYPE.test(match.type))
    return `Only its players know the rules of ${match.type}, so this bot can't play it.`;
  if ((match.moves === null || game?.sample) && !findsMoves(game)) return unlisted(match);
  const hidden = game
    ? game.rules.reveal?.(match.options)
    : served.find(({ type }) => type === match.type)?.setup;
  if (!hidden || game?.computer?.setup) return null;
  return `${match.type} needs a hidden setup. Load a Game with \`computer.setup\` by --games.`;
}

/** Whether it can move where none is listed. `sample` needs the whole state, which a seat of a private game lacks. */
function findsMoves(game: Game | undefined): boolean {
  return !!game?.computer && (!hasFreeComputer(game) || (!!game.sample && !game.rules.view));
}

function unlisted({ type }: MatchOf): string {
  return `${type} has moves that can't be listed. Load a Game by --games with \`computer.move\`, or a public one with \`sample\`.`;
}
