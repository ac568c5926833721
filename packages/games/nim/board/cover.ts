import type { GameCover } from "../../../../web/src/games/board.ts";
import { translated } from "../../../../web/src/platform/i18n.ts";
import { onDemand } from "../../../../web/src/ui/loading.tsx";

const t = translated({
  en: { pitch: "Take stones from one heap at a time. Get the last one." },
  ru: { pitch: "Берите камни из любой кучки. Последний должен стать вашим." },
});

export const nim: GameCover = {
  type: "nim",
  pitch: () => t.pitch,
  Picture: onDemand(() => import("./picture.tsx")),
  players: { min: 2, max: 2 },
  optionsForm: async () => (await import("./options.tsx")).Options,
};
