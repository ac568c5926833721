import type { GameInfo, MatchOf } from "../client/index.ts";
import { hasFreeComputer } from "../games/free-computer/free-computer.ts";
import { FREEFORM_TYPE } from "../games/freeform/rules.ts";
import type { Game, Level } from "../games/game.ts";
import { pick } from "../games/helpers/chance.ts";
import { runSearch } from "../games/helpers/search.ts";
import { positionOf } from "../match/index.ts";
import type { Decide, Player, Sitting } from "./player.ts";

/** The game's own computer, thinking in this process. Without the game, it makes random legal moves. */
export function computerPlayer(level: Level): Player {
  return { whyUnplayable, sit: (sitting) => thinker(level, sitting), async start() {}, async stop() {} };
}

function thinker(level: Level, { game, random }: Sitting): Decide {
  const computer = game?.computer;
  let plan: unknown;
  return async (match) => {
    const turn = match.you?.player ?? 0;
    if (match.phase === "preparing")
      return { setup: computer?.setup?.(match.options, turn, { level, random }) };
    if (match.moves === null && !findsMoves(game)) throw new Error(unlisted(match));
    const moves = match.moves ?? [];
    if (!computer) return { move: pick(moves, random) };
    const brief = { level, random, plan, moves, left: match.left ?? [] };
    const advice = await runSearch(computer.move({ ...positionOf(match), turn }, brief));
    ({ plan } = advice);
    return { move: advice.move };
  };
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
