import { seenBy } from "../../games/helpers/play.ts";
import type { Rules } from "../../games/rules.ts";
import type { MatchView } from "../../match/index.ts";
import { NO_SEAT } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import { truePosition } from "../decide/truth.ts";
import { formatOf } from "../formats/table.ts";
import { describeMoves, drawText, nameSides, type Reading } from "./words.ts";

/** The match as a seat sees it. The host, like a watcher, sees no hand. */
export function viewOf(current: MatchState, player: number | null, reading: Reading = {}): MatchView {
  const { match, game, vault } = current;
  const reader = player === NO_SEAT ? null : player;
  const state =
    reader && match.counts.deal
      ? (vault.views?.[reader - 1] ?? seenBy(game.rules, truePosition(current), reader).state)
      : match.state;
  const mover = readersDiffer(game.rules) ? reader : (match.turn[0] ?? null);
  const moves = formatOf(match).moves(current, mover);
  const view: MatchView = { ...match, state, moves };
  // Of several seats that may move, the reader's own is the one that it asks about.
  const turn = mover && match.turn.includes(mover) ? mover : match.turn[0];
  const seen = { ...truePosition(current, turn), state };
  if (game.describe && moves) view.descriptions = describeMoves(game, seen, moves, reading);
  const sides = game.sides && match.counts.deal && nameSides(game, seen, reading);
  if (sides) view.sides = sides;
  if (reading.text && game.text && match.counts.deal) view.text = drawText(game, seen, reader, reading);
  if (player === null) return view;
  const seat = vault.seats[player];
  view.you = { player, ...(seat?.hidden && !seat.blind && { setup: seat.hidden.setup }) };
  return view;
}

/** Whether each seat is shown a state or moves of its own. */
export function readersDiffer({ view, active }: Rules): boolean {
  return !!(view || active);
}
