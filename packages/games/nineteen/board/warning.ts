import { formatNumber, translated } from "../../../../web/src/platform/i18n.ts";
import { confirm } from "../../../../web/src/ui/confirm.tsx";
import { MAX_CELLS } from "../rules.ts";

const t = translated({
  en: {
    title: "Append and end the game?",
    alone: (cells: string) => `The board would pass ${cells} cells, so this append loses the game.`,
    rivals: (cells: string) =>
      `The board would pass ${cells} cells, so the game ends with the scores as they stand.`,
    action: "End the game",
  },
  ru: {
    title: "Дописать и закончить игру?",
    alone: (cells) => `Клеток станет больше ${cells}, и это будет проигрыш.`,
    rivals: (cells) => `Клеток станет больше ${cells}, и игра закончится с нынешним счётом.`,
    action: "Закончить игру",
  },
});

export function confirmOverflow(players: number): Promise<boolean> {
  const detail = (players > 1 ? t.rivals : t.alone)(formatNumber(MAX_CELLS));
  return confirm({ title: t.title, detail, action: t.action });
}
