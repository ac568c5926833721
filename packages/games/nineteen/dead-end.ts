import { findPairs, type NineteenPosition, nineteenRules } from "./rules.ts";

/** Whether no pair is left and no number of appends makes one before the game ends, as in `8 1 7 8 3` at width 9. */
export function isDeadEnd(start: NineteenPosition): boolean {
  if (nineteenRules.outcome(start)) return false;
  let position = start;
  while (findPairs(position.state, position.options.sum, 1).length === 0) {
    if (nineteenRules.outcome(position)) return true;
    position = { ...position, state: nineteenRules.apply(position, { append: true }) };
  }
  return false;
}
