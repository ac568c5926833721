import { pick, seededRandom } from "../../helpers/chance.ts";
import { advance } from "../../helpers/play.ts";
import { analyse } from "../analysis.ts";
import { chessRules } from "../rules.ts";

export function opened(fen?: string, first = 1) {
  const options = { fen, first };
  return { options, players: 2, turn: first, state: chessRules.open({ options, first }) };
}

/** The position after moves in SAN. */
export function played(position, line: string) {
  return line.split(" ").reduce((before, san) => {
    const found = analyse(before.state.fen).legal.find((one) => one.san === san);
    if (!found || chessRules.outcome(before))
      throw new Error(`${san} can't be played in ${before.state.fen}`);
    return advance(chessRules, before, found.move);
  }, position);
}

/** Each position of a match of random moves, with the moves that led to it. */
export function* randomMatch(seed: number, fen?: string) {
  const random = seededRandom(seed);
  let [position, moves] = [opened(fen), []];
  for (;;) {
    yield { position, moves };
    if (chessRules.outcome(position)) return;
    moves = [...moves, pick(chessRules.moves(position), random)];
    position = advance(chessRules, position, moves.at(-1));
  }
}
