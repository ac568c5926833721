import type { OnlyForwardOptions } from "../../../../packages/games/only-forward/rules.ts";
import { translated } from "../../platform/i18n.ts";
import type { GameListing } from "../board.ts";
import { marks, phrase } from "../common/marks.ts";

const t = translated({
  en: { title: "Only Forward" },
  ru: { title: "Только вперёд" },
});

export const onlyForward: GameListing<OnlyForwardOptions> = {
  type: "only-forward",
  title: () => t.title,
  describeOptions: ({ width = 8, height = 8, pieces }) =>
    phrase(`${width} × ${height}`, pieces && marks.given),
  view: async () => (await import("./view.ts")).view,
  rulesPage: async () => (await import("./rules.tsx")).Rules,
};
