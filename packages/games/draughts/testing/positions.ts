import { advance } from "../../helpers/play.ts";
import { draughts } from "../game.ts";

const { rules } = draughts;

export function opened(kind: string, fen?: string, first = 1) {
  const options = draughts.schemas.options.parse({ rules: kind, fen, first });
  return { options, players: 2, turn: first, state: rules.open({ options, first }) };
}

/** The legal moves in the variant's notation, sorted. */
export function listed(position): string[] {
  return rules
    .moves(position)
    .map((move) => draughts.describe(position, move))
    .sort();
}

/** The move that the server would judge if this were typed. */
export function typed(position, line: string) {
  return draughts.tidy(position, draughts.typing.read(line, position));
}

export function played(position, line: string) {
  return line.split(" ").reduce((before, written) => {
    if (rules.outcome(before)) throw new Error(`The match ended before ${written}.`);
    return advance(rules, before, typed(before, written));
  }, position);
}
