import type { GameView } from "../../../../web/src/games/board.ts";
import { phrase } from "../../kit/marks.ts";
import { type Game2048Move, type Game2048Options, type Game2048State, game2048Rules } from "../rules.ts";
import { Board } from "./board.tsx";
import { game2048 } from "./listing.ts";
import { t } from "./strings.ts";
import { cellName, drawOf, type Step2048 } from "./tiles.tsx";

function describeMove(step: Step2048): string {
  const { before, move } = step;
  const gain = game2048Rules.apply(before, move).score - before.state.score;
  const draw = drawOf(step);
  return phrase(
    t[move.direction],
    gain > 0 && `+${gain}`,
    draw && t.drawn(draw.value, cellName(draw.cell, before.state.size)),
  );
}

export const view: GameView<Game2048Options, Game2048State, Game2048Move> = {
  rules: game2048Rules,
  rapid: true,
  Board,
  describeMove,
  describeOptions: game2048.describeOptions,
  optionsAt: ({ state }) => state,
  freshOptions: ({ size }) => ({ size }),
};
