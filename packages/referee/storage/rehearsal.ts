import { activeSeats, advance, seenBy } from "../../games/helpers/play.ts";
import { movesToTry } from "../../games/helpers/sampling.ts";
import type { Position } from "../../games/rules.ts";
import { drawsAt } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import { openingPosition } from "../decide/opening.ts";
import { truePosition } from "../decide/truth.ts";
import { digest } from "./agreement.ts";

const MOVES = 32;

/**
 * A hash of how the rules play a few seeded moves from a match's opening and from its position. A checkpoint is kept
 * with one, and trusted only by rules that give the same: any others must agree with the whole log.
 */
export function rehearse(current: MatchState): string {
  return digest([openingPosition, truePosition].map((from) => playOn(current, () => from(current))));
}

function playOn({ game, vault }: MatchState, from: () => Position): unknown[] {
  const { rules } = game;
  const random = drawsAt(vault.seed, 0);
  const seen: unknown[] = [];
  try {
    let position = from();
    seen.push(seenBy(rules, position, null).state, rules.standing?.(position));
    for (let made = 0; made < MOVES; made++) {
      const [turn] = activeSeats(rules, position, []);
      const moves = turn ? movesToTry(game, { ...position, turn }, random, 1) : null;
      const move = moves?.length ? moves[random(moves.length)] : undefined;
      if (!turn || !move) break;
      position = { ...position, turn };
      seen.push(turn, moves?.length, !rules.illegalMove(position, move));
      position = advance(rules, position, move, rules.draw?.(position, move, random));
    }
    const outcome = rules.outcome(position);
    // A game may gain `why` without a new version.
    return [...seen, position.state, outcome && { ...outcome, why: undefined }];
  } catch {
    // Such as before the deal. The same rules will fail at the same step.
    return seen;
  }
}
