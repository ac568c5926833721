import { KINDS } from "../../packages/games/draughts/variants.ts";
import {
  chess,
  draughts,
  type Game,
  game2048,
  type Level,
  nim,
  nineteen,
  onlyForward,
} from "../../packages/games/index.ts";
import { selfPlay } from "../../packages/games/testing/self-play.ts";
import { againstStockfish, freeExpert } from "./chess.ts";
import { deadEnds } from "./dead-ends.ts";
import { type Figure, type Part, pointsOf, Stopwatch } from "./measure.ts";

const RUNGS: [Level, Level][] = [
  ["medium", "easy"],
  ["expert", "medium"],
];

/** Each level against the one below, changing seats every match. */
function ladder(game: Game, matches: number, options: object, target?: number, rungs = RUNGS): Part {
  return {
    matches,
    series: rungs.length,
    run(seeds, played) {
      const watch = new Stopwatch();
      const figures = rungs.map(([upper, lower]): Figure => {
        const points = seeds.map((seed) => {
          const levels = seed % 2 === 0 ? [upper, lower] : [lower, upper];
          const { outcome } = selfPlay(game, { levels, options, seed, around: watch.time });
          played();
          return pointsOf(levels.indexOf(upper) + 1, outcome);
        });
        const hits = points.reduce((sum, one) => sum + one, 0);
        return { name: `${upper}'s points against ${lower}`, hits, of: seeds.length, target };
      });
      return { figures, notes: [watch.summary("move")] };
    },
  };
}

/** Plays until the last of `tiles` appears or the game ends. `targets` are by tile. */
function reach(
  level: Level,
  size: number,
  matches: number,
  tiles: number[],
  targets: Record<number, number> = {},
): Part {
  return {
    matches,
    series: 1,
    run(seeds, played) {
      const watch = new Stopwatch();
      const until = ({ cells }: { cells: number[] }): boolean => cells.includes(Math.max(...tiles));
      const largest = seeds.map((seed) => {
        const { state } = selfPlay(game2048, {
          levels: [level],
          options: { size },
          seed,
          until,
          around: watch.time,
        });
        played();
        return Math.max(...state.cells);
      });
      const figures = tiles.map((tile) => ({
        name: `reaches ${tile}`,
        hits: largest.filter((reached) => reached >= tile).length,
        of: seeds.length,
        target: targets[tile],
      }));
      return { figures, notes: [watch.summary("move")] };
    },
  };
}

/** Follows one level's advice on random hard boards. A board that grows past 1,000 cells counts as lost. */
function clear(level: Level, matches: number, target?: number): Part {
  return {
    matches,
    series: 1,
    run(seeds, played) {
      const watch = new Stopwatch();
      const until = ({ cells }: { cells: number[] }): boolean => cells.length > 1000;
      const pairs = seeds.flatMap((seed) => {
        const { outcome, state } = watch.time(() =>
          selfPlay(nineteen, { levels: [level], options: { level: "hard" }, seed, until }),
        );
        played();
        return outcome?.winner === 1 ? [state.cells.length / 2] : [];
      });
      const median = pairs.toSorted((one, other) => one - other)[pairs.length >> 1];
      return {
        figures: [{ name: "clears the board", hits: pairs.length, of: seeds.length, target }],
        notes: [`median pairs to clear: ${median ?? "none cleared"}`, watch.summary("whole match")],
      };
    },
  };
}

export const PARTS: Record<string, Part> = {
  chess: ladder(chess, 40, {}, 0.7),
  "stockfish-expert": againstStockfish("expert", 1800, 60, { target: 0.5 }),
  "stockfish-easy": againstStockfish("easy", 1350, 60, { judged: true }),
  "stockfish-free-expert": freeExpert,
  // The expert's matches take a hundred times as long.
  ...Object.fromEntries(
    KINDS.flatMap((rules) => [
      [`draughts-${rules}-medium`, ladder(draughts, 200, { rules }, 0.7, RUNGS.slice(0, 1))],
      [`draughts-${rules}-expert`, ladder(draughts, 20, { rules }, 0.7, RUNGS.slice(1))],
    ]),
  ),
  nim: ladder(nim, 2000, {}, 0.7),
  "nim-misere": ladder(nim, 2000, { misere: true }, 0.7),
  "only-forward": ladder(onlyForward, 2000, {}, 0.7),
  "nineteen-rivals": ladder(nineteen, 100, {}),
  "nineteen-easy": clear("easy", 100),
  "nineteen-medium": clear("medium", 100),
  "nineteen-hints": clear("expert", 500, 0.98),
  "nineteen-dead-ends": deadEnds,
  "2048-easy": reach("easy", 4, 100, [256, 512, 1024, 2048]),
  "2048-medium": reach("medium", 4, 100, [1024, 2048, 4096, 8192]),
  "2048-3x3": reach("expert", 3, 200, [256, 512], { 512: 0.65 }),
  "2048-4x4": reach("expert", 4, 40, [2048, 4096, 8192, 16384], { 2048: 0.99, 8192: 0.9, 16384: 0.6 }),
  "2048-5x5": reach("expert", 5, 5, [2048]),
  "2048-6x6": reach("expert", 6, 5, [2048]),
};
