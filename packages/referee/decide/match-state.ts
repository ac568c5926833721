import type { Game } from "../../games/game.ts";
import type { Match } from "../../match/index.ts";
import type { Vault } from "../secrets/vault.ts";

/** All that the referee knows of a match. */
export interface MatchState {
  match: Match;
  vault: Vault;
  game: Game;
}
