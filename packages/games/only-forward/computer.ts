import type { Computer } from "../game.ts";
import { pick, shuffled } from "../helpers/chance.ts";
import { chooseTake } from "../helpers/heap-strategy.ts";
import type { Random } from "../rules.ts";
import {
  gaps,
  homeRows,
  type OnlyForwardMove,
  type OnlyForwardOptions,
  type OnlyForwardSetup,
  type OnlyForwardState,
  randomSetup,
} from "./rules.ts";

/** On 8×8, an even mix of these, shuffled, is optimal. A digit is a piece's distance from its owner's front row. */
export const BEST_8_BY_8 = {
  movingFirst: ["01133333", "00001222", "11111233", "00022223", "11122333", "00000033", "00111333"],
  movingSecond: ["01133333", "00122222", "11111233", "00000223", "00000002", "02222222", "00000000"],
};

/**
 * Wins against every setup when moving first on an odd width. Each gap then lies from 2^k to below 3 × 2^k,
 * where exactly one of the bits k and k + 1 is set, and an odd number of such gaps can't cancel out.
 */
function unbeatableSetup({ width, height }: OnlyForwardOptions): OnlyForwardSetup {
  const widestSureGap = height - 1 - homeRows(height);
  const sureGap = 2 ** Math.floor(Math.log2(widestSureGap));
  return { rows: new Array<number>(width).fill(widestSureGap - sureGap) };
}

function expertSetup(options: OnlyForwardOptions, player: number, random: Random): OnlyForwardSetup {
  const { width, height, first } = options;
  if (first === player && width % 2 === 1) return unbeatableSetup(options);
  if (first === "random" || width !== 8 || height !== 8) return randomSetup(options, random);
  const distances = pick(first === player ? BEST_8_BY_8.movingFirst : BEST_8_BY_8.movingSecond, random);
  return { rows: shuffled([...distances], random).map((digit) => homeRows(height) - 1 - Number(digit)) };
}

export const onlyForwardComputer: Computer<
  OnlyForwardOptions,
  OnlyForwardState,
  OnlyForwardMove,
  OnlyForwardSetup
> = {
  move({ state }, brief) {
    const { heap, take } = chooseTake(gaps(state), false, brief);
    return { move: { column: heap, steps: take } };
  },

  setup: (options, player, { level, random }) =>
    level === "expert" ? expertSetup(options, player, random) : randomSetup(options, random),
};
