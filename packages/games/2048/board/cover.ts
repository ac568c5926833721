import type { GameCover } from "../../../../web/src/games/board.ts";
import { translated } from "../../../../web/src/platform/i18n.ts";
import { onDemand } from "../../../../web/src/ui/loading.tsx";

const t = translated({
  en: {
    pitch: "Slide the tiles, merge the equal ones and reach 2048.",
    meaning: "Points for merged tiles. More is better.",
  },
  ru: {
    pitch: "Сдвигайте плитки, складывайте равные и соберите 2048.",
    meaning: "Очки за сложенные плитки. Чем больше, тем лучше.",
  },
});

export const game2048: GameCover = {
  type: "2048",
  pitch: () => t.pitch,
  Picture: onDemand(() => import("./picture.tsx")),
  players: { min: 1, max: 1 },
  scores: { meaning: () => t.meaning, usual: [3, 4, 5, 6].map((size) => ({ size })) },
  optionsForm: async () => (await import("./options.tsx")).Options,
};
