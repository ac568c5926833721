import type { Game } from "../../games/game.ts";
import { seenBy } from "../../games/helpers/play.ts";
import { LONGEST_DESCRIPTION } from "../../games/limits.ts";
import type { Position } from "../../games/rules.ts";
import type { MatchView } from "../../match/index.ts";
import { legalMoves, NO_SEAT } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import { truePosition } from "../decide/truth.ts";
import { GameFault } from "../game-fault.ts";

/** The match as a seat sees it. The host, like a watcher, sees no hand. */
export function viewOf(current: MatchState, player: number | null): MatchView {
  const { match, game, vault } = current;
  const reader = player === NO_SEAT ? null : player;
  const state = vault.truth && reader ? seenBy(game.rules, truePosition(current), reader).state : match.state;
  const mover = game.rules.view || game.rules.active ? reader : (match.turn[0] ?? null);
  const moves = movesOf(current, mover);
  const view: MatchView = { ...match, state, moves };
  if (game.describe && moves) {
    const seen = { ...truePosition(current, mover ?? undefined), state };
    view.descriptions = moves.map((move) => describeMove(game, seen, move) ?? "");
  }
  if (player === null) return view;
  const seat = vault.seats[player];
  view.you = { player, ...(seat?.hidden && !seat.blind && { setup: seat.hidden.setup }) };
  return view;
}

/** A seat's legal moves. In format 1 they are those of the seat to move, whoever asks. */
export function movesOf(current: MatchState, seat: number | null): object[] | null {
  const { match, game, vault } = current;
  if (vault.truth && !match.turn.includes(seat ?? NO_SEAT)) return [];
  const moves = vault.truth
    ? game.rules.moves(truePosition(current, seat ?? undefined))
    : legalMoves(match, game.rules, game.freeform ?? false);
  if (moves === null || Array.isArray(moves)) return moves;
  throw new GameFault(game, "moves");
}

/** `seen` holds the reader's view before the move, and the mover as `turn`. */
export function describeMove(game: Game, seen: Position, move: object): string | undefined {
  if (!game.describe) return undefined;
  const words: unknown = game.describe(seen, move);
  if (typeof words === "string" && words.length <= LONGEST_DESCRIPTION) return words;
  throw new GameFault(game, "describe");
}
