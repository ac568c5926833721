import { pick, seededRandom } from "../../packages/games/helpers/chance.ts";
import { advance } from "../../packages/games/helpers/play.ts";
import { finishSearch } from "../../packages/games/helpers/search.ts";
import { isDeadEnd } from "../../packages/games/nineteen/dead-end.ts";
import { type NineteenPosition, nineteenRules as rules } from "../../packages/games/nineteen/rules.ts";
import { findWayBack } from "../../packages/games/nineteen/way-back.ts";
import { opened } from "../../packages/games/testing/boards-nineteen.ts";
import { type Part, Stopwatch } from "./measure.ts";

/** The positions of random play on a Medium board, until a dead end or the end of the game. */
function randomLine(seed: number): { line: NineteenPosition[]; dead: boolean } {
  const random = seededRandom(2 * seed + 1);
  let position = opened({}, 1, 2 * seed);
  const line = [position];
  while (!rules.outcome(position) && !isDeadEnd(position)) {
    position = advance(rules, position, pick(rules.moves(position), random));
    line.push(position);
  }
  return { line, dead: isDeadEnd(position) };
}

export const deadEnds: Part = {
  matches: 1000,
  series: 1,
  run(seeds, played) {
    const watch = new Stopwatch();
    const undone: number[] = [];
    let [dead, full] = [0, 0];
    for (const seed of seeds) {
      const { line, dead: isDead } = randomLine(seed);
      played();
      if (!isDead) continue;
      dead++;
      if ((line.at(-1)?.state.cells.length ?? 0) > 1000) full++;
      const from = line.length - 1;
      const to = watch.time(() => finishSearch(findWayBack(from, (ply) => line[ply] ?? null)));
      if (to !== null) undone.push(from - to);
    }
    undone.sort((one, other) => one - other);
    const at = (share: number): number | undefined => undone[Math.ceil(share * undone.length) - 1];
    return {
      figures: [
        { name: "reaches a dead end", hits: dead, of: seeds.length },
        { name: "of those, on a board of over 1,000 cells", hits: full, of: dead },
        { name: "finds a way back", hits: undone.length, of: dead },
      ],
      notes: [
        `moves undone: median ${at(0.5)}, 90th percentile ${at(0.9)}, most ${at(1)}`,
        watch.summary("search"),
      ],
    };
  },
};
