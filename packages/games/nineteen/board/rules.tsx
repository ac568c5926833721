import type { ComponentChildren } from "preact";
import { RulesPage } from "../../../../web/src/games/common/rules-page.tsx";
import { translated } from "../../../../web/src/platform/i18n.ts";
import Picture from "./picture.tsx";

const t = translated({
  en: {
    caption: "3 and 7 make ten. The two 8s have only a crossed cell between them.",
    paragraphs: [
      "Cross out two numbers that are equal or add up to ten, or to the sum you chose. They must be neighbours in a column or in reading order, where the end of a row meets the start of the next. Crossed cells don't get in the way. Diagonals don't count.",
      "When no pair is left, append: the remaining numbers are written out again at the end. Clear the board to win. An append that would pass 10,000 cells ends the game.",
      "With rivals, take turns and score the numbers you cross out. An append is a turn. The game ends when the board is clear or no pair is left after the second append, and the highest score wins.",
    ],
  },
  ru: {
    caption: "3 и 7 дают десять. Между восьмёрками только зачёркнутая клетка.",
    paragraphs: [
      "Вычёркивайте по два числа, если они равны или дают в сумме десять (либо выбранную вами сумму). Числа должны быть соседями по столбцу или по порядку чтения: конец строки примыкает к началу следующей. Зачёркнутые клетки не мешают. Диагонали не считаются.",
      "Когда пар не осталось, допишите: все оставшиеся числа повторятся в конце. Чтобы победить, вычеркните всё. Если после дописывания клеток станет больше 10 000, игра кончается.",
      "С соперниками ходят по очереди, а вычеркнутые числа идут в счёт. Дописать — тоже ход. Игра кончается, когда поле пусто или после второго дописывания не осталось пар. Побеждает тот, у кого больше очков.",
    ],
  },
});

export function Rules(): ComponentChildren {
  return <RulesPage picture={<Picture />} text={t} />;
}
