import { Chess } from "chess.js";
import { analyse } from "../../packages/games/chess/analysis.ts";
import { START } from "../../packages/games/chess/fen.ts";
import { opened, randomMatch } from "../../packages/games/chess/testing/positions.ts";
import { Stockfish } from "../../packages/games/chess/testing/stockfish.ts";
import { withComputer } from "../../packages/games/free-computer/free-computer.ts";
import { pick, seededRandom } from "../../packages/games/helpers/chance.ts";
import { advance } from "../../packages/games/helpers/play.ts";
import { chess, finishSearch, type Level } from "../../packages/games/index.ts";
import { type Part, pointsOf, Stopwatch } from "./measure.ts";

const { rules } = chess;

/** A weakened Stockfish picks its move at a small fixed depth, so more time wouldn't make it stronger. */
const RIVAL_LIMIT = "movetime 100";
const JUDGE_LIMIT = "depth 10";

/** One match, with colours by the seed. `watch` sees each of the level's moves before it is made. */
async function playAgainst(rival: Stockfish, level: Level, seed: number, time, watch = async () => {}) {
  const [seat, random, moves] = [(seed % 2) + 1, seededRandom(seed), []];
  let position = opened();
  while (!rules.outcome(position)) {
    const isOurs = position.turn === seat;
    const { move } = isOurs
      ? time(() => finishSearch(chess.computer.move(position, { level, random })))
      : await rival.think(START, moves, RIVAL_LIMIT);
    if (isOurs) await watch(position, move);
    moves.push(move);
    position = advance(rules, position, move);
  }
  return pointsOf(seat, rules.outcome(position));
}

/** With `judged`, a full-strength Stockfish also counts blunders, beside those of random moves in the same positions. */
export function againstStockfish(
  level: Level,
  elo: number,
  matches: number,
  aim: { target?; judged? },
): Part {
  return {
    matches,
    series: 1,
    async run(seeds, played) {
      const [rival, judge] = [new Stockfish({ UCI_LimitStrength: true, UCI_Elo: elo }), new Stockfish()];
      const [watch, random, points] = [new Stopwatch(), seededRandom(1), []];
      const blunders = [`${level}'s`, "random"].map((whose) => ({
        name: `${whose} moves that lose two pawns or more`,
        hits: 0,
        of: 0,
      }));
      async function count(position, move) {
        const { worth } = await judge.think(position.state.fen, [], JUDGE_LIMIT);
        // Once a game is decided, any move is as good as another.
        if (Math.abs(worth) > 500) return;
        for (const [index, tried] of [move, pick(rules.moves(position), random)].entries()) {
          const reply = await judge.think(position.state.fen, [tried], JUDGE_LIMIT);
          blunders[index].hits += worth + reply.worth >= 200 ? 1 : 0;
          blunders[index].of++;
        }
      }
      for (const seed of seeds) {
        points.push(await playAgainst(rival, level, seed, watch.time, aim.judged ? count : undefined));
        played();
      }
      for (const engine of [rival, judge]) engine.quit();
      const hits = points.reduce((sum, one) => sum + one, 0);
      const score = { name: `${level}'s points against UCI_Elo ${elo}`, hits, of: seeds.length };
      return {
        figures: [{ ...score, target: aim.target }, ...(aim.judged ? blunders : [])],
        notes: [watch.summary("move")],
      };
    },
  };
}

const WORTH = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };
const boardOf = ({ state }) => new Chess(state.fen);

/** Chess as an author would write it in an hour: chess.js for the rules, and a count of material. */
const authored = withComputer({
  ...chess,
  computer: undefined,
  rules: {
    ...rules,
    moves: (position) =>
      boardOf(position)
        .moves()
        .map((san) => ({ san })),
    apply: (position, { san }) => ({ ...position.state, fen: boardOf(position).move(san).after }),
    outcome(position) {
      const board = boardOf(position);
      return board.isGameOver() ? { winner: board.isCheckmate() ? 3 - position.turn : null } : null;
    },
  },
  evaluate: (position, seat) =>
    boardOf(position)
      .board()
      .flat()
      .reduce((sum, piece) => sum + (piece?.color === "wb"[seat - 1] ? WORTH[piece.type] : 0), 0),
});

function matesIn({ state }): string[] {
  return analyse(state.fen).legal.flatMap(({ san }) => (san.endsWith("#") ? san : []));
}

/** The captures of a queen that nothing guards, where Stockfish too finds nothing better than one of them. */
async function freeQueensIn(position, judge: Stockfish): Promise<string[]> {
  const board = boardOf(position);
  const [square] = board.findPiece({ type: "q", color: board.turn() === "w" ? "b" : "w" });
  const takes = analyse(position.state.fen).legal.filter(({ move }) => move.to === square);
  if (takes.length === 0 || board.isAttacked(square, board.turn() === "w" ? "b" : "w")) return [];
  const { move, worth } = await judge.think(position.state.fen, [], JUDGE_LIMIT);
  return move.to === square && Math.abs(worth) < 10_000 ? takes.map(({ san }) => san) : [];
}

/** Whether no piece of the side to move is attacked, its pawns aside. */
function isCalm(position): boolean {
  const board = boardOf(position);
  const pieces = board
    .board()
    .flat()
    .filter((piece) => piece?.color === board.turn() && piece.type !== "p");
  return !pieces.some(({ square }) => board.isAttacked(square, board.turn() === "w" ? "b" : "w"));
}

const PUZZLES = [
  ["takes a hanging queen", freeQueensIn],
  [
    "takes it when none of its own pieces is attacked",
    (position, judge) => (isCalm(position) ? freeQueensIn(position, judge) : []),
  ],
  ["finds a mate in one", matesIn],
];

/** Each seed's random matches are played until one comes to a position with the thing to find. */
export const freeExpert: Part = {
  matches: 100,
  series: PUZZLES.length,
  async run(seeds, played) {
    const [judge, watch] = [new Stockfish(), new Stopwatch()];
    async function firstWith(find, seed: number) {
      for (let attempt = 0; ; attempt++) {
        for (const { position } of randomMatch(1000 * seed + attempt)) {
          const right = rules.outcome(position) ? [] : await find(position, judge);
          if (right.length > 0) return { position, right };
        }
      }
    }
    const figures = [];
    for (const [name, find] of PUZZLES) {
      const figure = { name, hits: 0, of: seeds.length, target: 1 };
      for (const seed of seeds) {
        const { position, right } = await firstWith(find, seed);
        const brief = { level: "expert", random: seededRandom(seed) };
        const { move } = watch.time(() => finishSearch(authored.computer.move(position, brief)));
        if (right.includes(move.san)) figure.hits++;
        else console.log(`It played ${move.san} in ${position.state.fen}`);
        played();
      }
      figures.push(figure);
    }
    judge.quit();
    return { figures, notes: [watch.summary("move")] };
  },
};
