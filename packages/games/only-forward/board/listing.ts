import type { GameListing } from "../../../../web/src/games/board.ts";
import { translated } from "../../../../web/src/platform/i18n.ts";
import { marks, phrase } from "../../kit/marks.ts";
import type { OnlyForwardOptions } from "../rules.ts";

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
