import type { GameCover } from "../../../../web/src/games/board.ts";
import { translated } from "../../../../web/src/platform/i18n.ts";
import { onDemand } from "../../../../web/src/ui/loading.tsx";

const t = translated({
  en: { pitch: "Place your pieces in secret, then leave your rival with no move." },
  ru: { pitch: "Расставьте фишки втайне и оставьте соперника без хода." },
});

export const onlyForward: GameCover = {
  type: "only-forward",
  pitch: () => t.pitch,
  Picture: onDemand(() => import("./picture.tsx")),
  players: { min: 2, max: 2 },
  optionsForm: async () => (await import("./options.tsx")).Options,
};
