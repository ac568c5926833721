import type { GameListing } from "../../../../web/src/games/board.ts";
import { marks, phrase } from "../../kit/marks.ts";
import type { Game2048Options } from "../rules.ts";

export const game2048: GameListing<Game2048Options> = {
  type: "2048",
  title: () => "2048",
  describeOptions: ({ size = 4, cells }) => phrase(`${size} × ${size}`, cells && marks.given),
  view: async () => (await import("./view.ts")).view,
  rulesPage: async () => (await import("./rules.tsx")).Rules,
};
