import type { ComponentChildren } from "preact";
import { RulesPage } from "../../../../web/src/games/common/rules-page.tsx";
import { translated } from "../../../../web/src/platform/i18n.ts";
import Picture from "./picture.tsx";

const t = translated({
  en: {
    caption: "The marked piece can go up to three cells forward.",
    paragraphs: [
      "You have one piece in every column. First, both players place their pieces in their own half, unseen by the other.",
      "Then take turns to move one piece forward, as far as you like, but never onto or past the piece that faces it.",
      "Whoever cannot move loses.",
    ],
  },
  ru: {
    caption: "Отмеченная фишка может пройти вперёд до трёх клеток.",
    paragraphs: [
      "У вас по одной фишке в каждом столбце. Сначала игроки втайне друг от друга расставляют фишки на своей половине.",
      "Затем по очереди двигают одну фишку вперёд на любое число клеток. Вставать на фишку соперника или перепрыгивать её нельзя.",
      "Кто не может сделать ход, проигрывает.",
    ],
  },
});

export function Rules(): ComponentChildren {
  return <RulesPage picture={<Picture />} text={t} />;
}
