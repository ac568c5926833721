import type { Game } from "../../games/game.ts";
import { seenBy } from "../../games/helpers/play.ts";
import { LONGEST_DESCRIPTION } from "../../games/limits.ts";
import type { Position, Rules } from "../../games/rules.ts";
import { wordingOf } from "../../games/wording.ts";
import type { MatchView } from "../../match/index.ts";
import { NO_SEAT } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import { truePosition } from "../decide/truth.ts";
import { formatOf } from "../formats/table.ts";
import { GameFault } from "../game-fault.ts";

/** The match as a seat sees it. The host, like a watcher, sees no hand. */
export function viewOf(current: MatchState, player: number | null): MatchView {
  const { match, game, vault } = current;
  const reader = player === NO_SEAT ? null : player;
  const state =
    reader && match.counts.deal
      ? (vault.views?.[reader - 1] ?? seenBy(game.rules, truePosition(current), reader).state)
      : match.state;
  const mover = readersDiffer(game.rules) ? reader : (match.turn[0] ?? null);
  const moves = formatOf(match).moves(current, mover);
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

/** Whether each seat is shown a state or moves of its own. */
export function readersDiffer({ view, active }: Rules): boolean {
  return !!(view || active);
}

/** `seen` holds the reader's view before the move, and the mover as `turn`. */
export function describeMove(game: Game, seen: Position, move: object): string | undefined {
  if (!game.describe) return undefined;
  const { language, say } = wordingOf(game);
  const words: unknown = game.describe(seen, move, language, say);
  if (typeof words === "string" && words.length <= LONGEST_DESCRIPTION) return words;
  throw new GameFault(game, "describe");
}
