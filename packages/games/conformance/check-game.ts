import type { Game } from "../game.ts";
import { seededRandom } from "../helpers/chance.ts";
import { isWhole } from "../malformed.ts";
import { normalized } from "../members.ts";
import { checkDefinition, checkOptions } from "./definition.ts";
import { BrokenPromise, insist, show } from "./probe.ts";
import { Trial } from "./trial.ts";

export interface CheckSettings {
  /** As a client would send them. By default, none. */
  options?: object;
  /** By default, the game's fewest. */
  players?: number;
  /** By seat, for a game with hidden setups. By default, its computer places them. */
  setups?: object[];
  /** By default, 20. */
  matches?: number;
  /** A longer match is checked only this far. By default, 200. */
  maxMoves?: number;
  /** By default, 1. */
  seed?: number;
}

/**
 * Plays seeded random matches, and throws an error that names the first promise of the `Game` interface that the
 * game breaks. It needs no test framework.
 *
 * @example
 * test("chess is a sound game", () => checkGame(chess, { matches: 50 }));
 */
export function checkGame(game: Game, settings: CheckSettings = {}): void {
  const { setups, matches = 20, maxMoves = 200, seed = 1 } = settings;
  let trial: Trial | undefined;
  try {
    insist(
      isWhole(matches, 1) && isWhole(maxMoves, 1),
      "The check needs `matches` and `maxMoves` of at least 1.",
    );
    checkDefinition(game);
    const { players = game.players.min } = settings;
    trial = new Trial(normalized(game), seededRandom(seed));
    const options = checkOptions(game, settings.options ?? {}, players);
    for (let match = 0; match < matches; match++) trial.play(options, players, setups, maxMoves);
  } catch (error) {
    if (!(error instanceof BrokenPromise)) throw error;
    const place = trial?.at
      ? `\nSeat ${trial.at.turn} was to move in ${show(trial.at.state)}, with seed ${seed}.`
      : "";
    throw new Error(`${game?.rules?.type ?? "The game"}: ${error.message}${place}`, { cause: error.cause });
  }
}
