import type { GameListing } from "../../../../web/src/games/board.ts";
import { translated } from "../../../../web/src/platform/i18n.ts";
import { phrase } from "../../kit/marks.ts";
import type { NimOptions } from "../rules.ts";

const t = translated({
  en: {
    title: "Nim",
    misere: "last stone loses",
  },
  ru: { title: "Ним", misere: "мизер" },
});

export const nim: GameListing<NimOptions> = {
  type: "nim",
  title: () => t.title,
  describeOptions: ({ heaps = [3, 4, 5], misere }) =>
    phrase(heaps.join(heaps.length > 5 ? " " : " · "), misere && t.misere),
  view: async () => (await import("./view.ts")).view,
  rulesPage: async () => (await import("./rules.tsx")).Rules,
};
