import type { GameView } from "../../../../web/src/games/board.ts";
import { formatNumber } from "../../../../web/src/platform/i18n.ts";
import { isDeadEnd } from "../dead-end.ts";
import {
  appendOverflows,
  liveNumbers,
  MAX_CELLS,
  type NineteenMove,
  type NineteenOptions,
  type NineteenState,
  nineteenRules,
} from "../rules.ts";
import { Board, confirmMove } from "./board.tsx";
import { nineteen } from "./listing.ts";
import { t } from "./strings.ts";

export const view: GameView<NineteenOptions, NineteenState, NineteenMove> = {
  rules: nineteenRules,
  Board,
  confirmMove,
  deadEnd: { at: isDeadEnd, solver: () => import("../way-back.ts") },

  describeMove({ before, move }) {
    const { width, cells } = before.state;
    if ("append" in move)
      return appendOverflows(before.state) ? t.noRoom : t.appended(liveNumbers(cells).length);
    const [low, high] = [Math.min(...move.pair), Math.max(...move.pair)];
    return t.pair(cells[low] ?? 0, cells[high] ?? 0, Math.floor(low / width) + 1);
  },

  adviseMove: (step) => ("append" in step.move ? t.adviseAppend : `${t.cross} ${view.describeMove(step)}`),

  describeEnd({ players, state }, winner) {
    if (state.overflowed) return t.overflowed(formatNumber(MAX_CELLS));
    // The number that the high scores rank.
    return players === 1 && winner === 1 && t.cleared(state.cells.length / 2);
  },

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
