import type { MatchOf, MatchRecord } from "../../../client/index.ts";
import type { Game } from "../../../games/game.ts";
import type { Position } from "../../../games/rules.ts";
import { wordingOf } from "../../../games/wording.ts";
import { positionOf, replayMove } from "../../../match/index.ts";
import { findGame } from "./games.ts";

/** Writes moves as they are typed. A notation such as chess's depends on the position, so it follows the match. */
export class MoveWriter {
  readonly #games: Game[];
  #game: Game | undefined;
  #position: Position;

  constructor(games: Game[], match: MatchOf | undefined) {
    this.#games = games;
    this.#game = match && findGame(games, match.type, match.version);
    this.#position = match ? positionOf(match) : { options: {}, players: 0, state: null, turn: 1 };
  }

  write(move: object): string {
    const [game, position] = [this.#game, this.#position];
    const typed = game?.typing?.write?.(move, position.options);
    const described = !typed && game && this.#isFollowed(game);
    return (
      typed ??
      ((described && game.describe?.(position, move, "en", wordingOf(game).say)) || JSON.stringify(move))
    );
  }

  follow({ status, type, payload }: MatchRecord): void {
    if (status === "start") {
      this.#game = findGame(this.#games, type, payload.version);
      this.#position = { ...this.#position, options: payload.options, players: payload.players };
    }
    const [game, position] = [this.#game, this.#position];
    if (status === "deal") this.#position = { ...position, state: payload.state, turn: payload.first };
    if (status === "undo") this.#position = { ...position, state: payload.state, turn: payload.turn };
    if (status === "move" && game && this.#isFollowed(game))
      this.#position = replayMove(position, payload, game.rules);
  }

  /** Only a game that needs it, and whose records say all that happens. */
  #isFollowed({ rules, typing, describe }: Game): boolean {
    const isPlain = !rules.view && !rules.active && !rules.leave;
    return isPlain && !!describe && !typing?.write && !!this.#position.state;
  }
}
