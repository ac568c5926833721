import type { ComponentChildren } from "preact";
import { RulesPage } from "../../../../web/src/games/common/rules-page.tsx";
import { translated } from "../../../../web/src/platform/i18n.ts";
import Picture from "./picture.tsx";

const t = translated({
  en: {
    caption: "Heaps of 3, 4 and 5. Two stones are taken from the last one.",
    paragraphs: [
      "Take turns to choose one heap and take stones from it: one, several or all of them.",
      "Whoever takes the last stone wins. In the misère game it is the other way round: whoever takes the last stone loses.",
    ],
  },
  ru: {
    caption: "Кучки из 3, 4 и 5 камней. Из последней взяли два.",
    paragraphs: [
      "Игроки по очереди выбирают одну кучку и берут из неё камни: один, несколько или все.",
      "Кто взял последний камень, выигрывает. В игре «мизер» наоборот: кто взял последний камень, проигрывает.",
    ],
  },
});

export function Rules(): ComponentChildren {
  return <RulesPage picture={<Picture />} text={t} />;
}
