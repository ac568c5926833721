import { NO_SEAT } from "../../match/index.ts";
import { formatOf } from "../formats/table.ts";
import { setupsRevealedAt } from "./finish.ts";
import type { MatchState } from "./match-state.ts";
import type { NewRecord } from "./new-record.ts";
import { openingPosition } from "./opening.ts";

/** The record that opens play. */
export function deal(current: MatchState): NewRecord {
  const { match, game } = current;
  const opening = formatOf(match).deal(game.rules, openingPosition(current));
  const payload = { ...opening, ...setupsRevealedAt("deal", current) };
  return { status: "deal", player: NO_SEAT, payload };
}
