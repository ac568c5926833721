import type { GameView } from "../../../../web/src/games/board.ts";
import { letter } from "../../kit/cells.ts";
import {
  type OnlyForwardMove,
  type OnlyForwardOptions,
  type OnlyForwardSetup,
  type OnlyForwardState,
  onlyForwardRules,
} from "../rules.ts";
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
