import type { Opening, Position, Rules } from "../../games/rules.ts";
import { drawsAt, firstOf, NO_SEAT } from "../../match/index.ts";
import { setupsRevealedAt } from "./finish.ts";
import type { MatchState } from "./match-state.ts";
import type { NewRecord } from "./new-record.ts";

/** The record that opens play. */
export function deal(current: MatchState): NewRecord {
  const { match, game, vault } = current;
  const revealed = setupsRevealedAt("deal", current);
  const setups = revealed.setups?.map(({ setup }) => setup) ?? [];
  const opening = { options: match.options, players: match.seats.length, setups };
  const { turn: first, state } = dealtPosition(game.rules, opening, vault.seed);
  return { status: "deal", player: NO_SEAT, payload: { first, state, ...revealed } };
}

export function dealtPosition(rules: Rules, opening: Opening, seed: string): Position {
  const { options, players } = opening;
  const random = drawsAt(seed, 0);
  const named = firstOf(options, players) ?? 1;
  const turn = named === "random" ? random(players) + 1 : named;
  return { options, players, turn, state: rules.open(opening, random) };
}
