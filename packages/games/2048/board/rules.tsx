import type { ComponentChildren } from "preact";
import { RulesPage } from "../../../../web/src/games/common/rules-page.tsx";
import { translated } from "../../../../web/src/platform/i18n.ts";
import Picture from "./picture.tsx";

const t = translated({
  en: {
    caption: "Two 2s that meet become a 4.",
    paragraphs: [
      "Swipe, or press an arrow key or W, A, S or D, and all the tiles slide that way. Two equal tiles that meet merge into their sum, which is added to your score.",
      "After every move a new 2 or 4 appears. The game ends when nothing can move.",
      "Make a 2048 tile (512 on the 3 × 3 board) to win, then play on for a higher score.",
    ],
  },
  ru: {
    caption: "Две двойки при встрече дают четвёрку.",
    paragraphs: [
      "Проведите по полю или нажмите стрелку либо W, A, S, D — и все плитки сдвинутся в эту сторону. Две равные плитки сливаются в одну, а их сумма идёт в счёт.",
      "После каждого хода появляется новая двойка или четвёрка. Игра кончается, когда ходов нет.",
      "Соберите плитку 2048 (на поле 3 × 3 — 512), чтобы победить, и играйте дальше на рекорд.",
    ],
  },
});

export function Rules(): ComponentChildren {
  return <RulesPage picture={<Picture />} text={t} />;
}
