import type { NimOptions } from "../../../../packages/games/nim/rules.ts";
import { translated } from "../../platform/i18n.ts";
import type { GameListing } from "../board.ts";
import { phrase } from "../common/marks.ts";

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
