import type { GameCover } from "../../../../web/src/games/board.ts";
import { plural, translated } from "../../../../web/src/platform/i18n.ts";
import { onDemand } from "../../../../web/src/ui/loading.tsx";

const t = translated({
  en: {
    pitch: "Cross out neighbours that are equal or add up to ten.",
    meaning: "Pairs that it took to clear the board. Fewer is better.",
    pairs: (count: number) => plural(count, "pair", "pairs"),
  },
  ru: {
    pitch: "Вычёркивайте соседние числа: равные или дающие в сумме десять.",
    meaning: "За сколько пар очищено поле. Чем меньше, тем лучше.",
    pairs: (count) => plural(count, "пара", "пары", "пар"),
  },
});

export const nineteen: GameCover = {
  type: "nineteen",
  pitch: () => t.pitch,
  Picture: onDemand(() => import("./picture.tsx")),
  players: { min: 1, max: 3 },
  scores: {
    meaning: () => t.meaning,
    best: "lowest",
    describe: (score) => t.pairs(score),
    usual: [{ level: "easy" }, { level: "medium" }, { level: "hard" }, { deal: "classic" }],
  },
  optionsForm: async () => (await import("./options.tsx")).Options,
};
