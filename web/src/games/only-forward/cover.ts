import { translated } from "../../platform/i18n.ts";
import { onDemand } from "../../ui/loading.tsx";
import type { GameCover } from "../board.ts";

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
