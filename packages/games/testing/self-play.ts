import type { Game, Level } from "../game.ts";
import { seededRandom } from "../helpers/chance.ts";
import { advance } from "../helpers/play.ts";
import { finishSearch } from "../helpers/search.ts";
import type { Outcome, Position } from "../rules.ts";

export interface SelfPlay<State> {
  /** By seat. */
  levels: Level[];
  /** As a client would send them. */
  options?: object;
  seed: number;
  /** Stops the match early. */
  until?(state: State): boolean;
  /** Wraps each choice of a move, to time it. */
  around?<Result>(choose: () => Result): Result;
}

export interface Played<State> {
  state: State;
  /** Null if the match was stopped early. */
  outcome: Outcome | null;
  moves: number;
}

/** Plays one match between computers, handing each advice's plan to the next as the referee does. */
export function selfPlay<Options extends object, State, Move, Setup, Draw>(
  { rules, schemas, computer }: Game<Options, State, Move, Setup, Draw>,
  { levels, seed, until, around = (choose) => choose(), ...sent }: SelfPlay<State>,
): Played<State> {
  if (!computer) throw new Error(`${rules.type} has no computer player.`);
  // Apart, so that every level meets the same deals.
  const [chance, random] = [seededRandom(2 * seed), seededRandom(2 * seed + 1)];
  const options = schemas.options.parse(sent.options ?? {});
  const players = levels.length;
  const placing = rules.reveal?.(options) === "deal" ? levels : [];
  const setups = placing.flatMap(
    (level, seat) => computer.setup?.(options, seat + 1, { level, random }) ?? [],
  );
  const first = "first" in options ? options.first : 1;
  const turn = typeof first === "number" ? first : chance(players) + 1;
  let position: Position<Options, State> = {
    options,
    players,
    turn,
    state: rules.open({ options, players, first: turn, setups }, chance),
  };
  let plan: unknown;
  for (let moves = 0; ; moves++) {
    const outcome = rules.outcome(position);
    if (outcome || until?.(position.state)) return { state: position.state, outcome, moves };
    const brief = { level: levels[position.turn - 1] ?? "expert", random, plan };
    const advice = around(() => finishSearch(computer.move(position, brief)));
    const refusal = rules.illegalMove(position, advice.move);
    if (refusal) throw new Error(`The ${brief.level} computer made an illegal move: ${refusal}`);
    plan = advice.plan;
    position = advance(rules, position, advice.move, rules.draw?.(position, advice.move, chance));
  }
}
