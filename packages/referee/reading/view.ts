import type { MatchView } from "../../match/index.ts";
import { legalMoves } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";

/** The match as a seat sees it, or a watcher. */
export function viewOf({ match, game, vault }: MatchState, player: number | null): MatchView {
  const moves = legalMoves(match, game.rules, game.freeform ?? false);
  if (player === null) return { ...match, moves };
  const seat = vault.seats[player];
  return {
    ...match,
    moves,
    you: { player, ...(seat?.hidden && !seat.blind && { setup: seat.hidden.setup }) },
  };
}
