import type { Game2048Options } from "../../../../packages/games/2048/rules.ts";
import type { GameListing } from "../board.ts";
import { marks, phrase } from "../common/marks.ts";

export const game2048: GameListing<Game2048Options> = {
  type: "2048",
  title: () => "2048",
  describeOptions: ({ size = 4, cells }) => phrase(`${size} × ${size}`, cells && marks.given),
  view: async () => (await import("./view.ts")).view,
  rulesPage: async () => (await import("./rules.tsx")).Rules,
};
