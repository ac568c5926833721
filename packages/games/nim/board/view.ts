import type { GameView } from "../../../../web/src/games/board.ts";
import { letter } from "../../kit/cells.ts";
import { type NimMove, type NimOptions, type NimState, nimRules } from "../rules.ts";
import { Board } from "./board.tsx";
import { nim } from "./listing.ts";
import { t } from "./strings.ts";

export const view: GameView<NimOptions, NimState, NimMove> = {
  rules: nimRules,
  Board,
  describeMove: ({ move }) => t.move(move.take, letter(move.heap)),
  describeEnd: ({ options }, winner, names) =>
    winner !== null && t.tookLast(names[options.misere ? 2 - winner : winner - 1] ?? ""),
  describeOptions: nim.describeOptions,
  optionsAt: ({ options, state, turn }) => ({ ...options, heaps: state.heaps, first: turn }),
  freshOptions: (options) => options,
};
