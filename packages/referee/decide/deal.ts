import { NO_SEAT } from "../../match/index.ts";
import { setupsRevealedAt } from "./finish.ts";
import type { MatchState } from "./match-state.ts";
import type { NewRecord } from "./new-record.ts";
import { openingPosition } from "./opening.ts";
import { shown } from "./truth.ts";

/** The record that opens play. */
export function deal(current: MatchState): NewRecord {
  const { match, game } = current;
  const position = openingPosition(current);
  const seen = match.format === 1 ? { state: position.state } : shown(game.rules, position);
  const payload = { first: position.turn, ...seen, ...setupsRevealedAt("deal", current) };
  return { status: "deal", player: NO_SEAT, payload };
}
