import type { Game } from "../../games/game.ts";
import type { MatchRecord } from "../../match/index.ts";
import { gameObject } from "../../match/index.ts";
import type { MatchState } from "../../referee/index.ts";
import { checkExact } from "./form.ts";

/**
 * A private game whose log gives no seed, as rules that take each record's word for the position. Seats, turns and
 * clocks are still checked.
 */
export function takingItsWord(game: Game, record: MatchRecord, before: MatchState["match"]): Game {
  const { status, payload } = record;
  const changes = status === "deal" || status === "move" || status === "leave";
  const { state = null, turn = [] } = changes ? payload : before;
  if (changes && game.schemas.view) checkExact(game.schemas.view, state, "payload.state");
  const { draw: _draw, next: _next, conceals: _conceals, standing: _standing, ...kept } = game.rules;
  const rules = {
    ...kept,
    open: () => state,
    illegalMove: () => null,
    apply: () => state,
    view: () => state,
    active: () => turn.filter((seat) => seat <= before.seats.length),
    outcome: () => (turn.length > 0 ? null : { winner: null }),
    ...(kept.leave && { leave: () => state }),
  };
  const isSealed = status === "move" && payload.sealed !== undefined;
  const { tidy: _tidy, ...rest } = game;
  return { ...rest, rules, schemas: { ...game.schemas, ...(isSealed && { move: gameObject }) } };
}
