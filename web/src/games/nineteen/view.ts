import {
  liveNumbers,
  type NineteenMove,
  type NineteenOptions,
  type NineteenState,
  nineteenRules,
} from "../../../../packages/games/nineteen/rules.ts";
import type { GameView } from "../board.ts";
import { Board } from "./board.tsx";
import { nineteen } from "./listing.ts";
import { t } from "./strings.ts";

export const view: GameView<NineteenOptions, NineteenState, NineteenMove> = {
  rules: nineteenRules,
  Board,

  describeMove({ before, move }) {
    const { width, cells } = before.state;
    if ("append" in move) return t.appended(liveNumbers(cells).length);
    const [low, high] = [Math.min(...move.pair), Math.max(...move.pair)];
    return t.pair(cells[low] ?? 0, cells[high] ?? 0, Math.floor(low / width) + 1);
  },

  // The number that the high scores rank.
  describeEnd: ({ players, state }, winner) =>
    players === 1 && winner === 1 && t.cleared(state.cells.length / 2),

  describeOptions: nineteen.describeOptions,

  optionsAt: ({ options, state: { cells, scores, appends }, turn }) => ({
    ...options,
    cells,
    scores,
    appends,
    first: turn,
  }),

  freshOptions: ({ cells: _cells, scores: _scores, appends: _appends, ...options }) => options,
};
