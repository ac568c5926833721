import {
  type OnlyForwardMove,
  type OnlyForwardOptions,
  type OnlyForwardSetup,
  type OnlyForwardState,
  onlyForwardRules,
} from "../../../../packages/games/only-forward/rules.ts";
import type { GameView } from "../board.ts";
import { letter } from "../common/cells.ts";
import { Board } from "./board.tsx";
import { onlyForward } from "./listing.ts";
import { Setup } from "./setup.tsx";
import { t } from "./strings.ts";

export const view: GameView<OnlyForwardOptions, OnlyForwardState, OnlyForwardMove, OnlyForwardSetup> = {
  rules: onlyForwardRules,
  Board,
  Setup,
  describeMove: ({ move }) => t.move(letter(move.column), move.steps),
  describeEnd: (_, winner, names) => winner !== null && t.stuck(names[2 - winner] ?? ""),
  describeOptions: onlyForward.describeOptions,
  optionsAt: ({ state, turn }) => ({ ...state, first: turn }),
  freshOptions: ({ width, height, first, pieces }) => (pieces ? { width, height } : { width, height, first }),
};
