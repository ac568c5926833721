import type { GameListing } from "../../../../web/src/games/board.ts";
import { translated } from "../../../../web/src/platform/i18n.ts";
import { marks, phrase } from "../../kit/marks.ts";
import type { NineteenOptions } from "../rules.ts";

export const words = translated({
  en: {
    title: "Nineteen",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    classic: "Classic",
    width: "width",
    sum: "sum",
    anyTime: "append at any time",
  },
  ru: {
    title: "Девятнадцать",
    easy: "Лёгкий",
    medium: "Средний",
    hard: "Трудный",
    classic: "Классика",
    width: "ширина",
    sum: "сумма",
    anyTime: "дописывать в любой ход",
  },
});

export const nineteen: GameListing<NineteenOptions> = {
  type: "nineteen",
  title: () => words.title,
  describeOptions: ({ cells, deal, level = "medium", width = 9, sum = 10, append }) =>
    phrase(
      cells ? marks.given : words[deal === "classic" ? deal : level],
      width !== 9 && `${words.width} ${width}`,
      sum !== 10 && `${words.sum} ${sum}`,
      append === "any" && words.anyTime,
    ),
  view: async () => (await import("./view.ts")).view,
  rulesPage: async () => (await import("./rules.tsx")).Rules,
};
