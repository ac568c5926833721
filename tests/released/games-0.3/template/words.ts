import type { Translation } from "turnlog/games";
import { IN_A_ROW } from "./rules.ts";

export const translations: Record<string, Translation> = {
  en: {
    endings: { line: "{winner} made a line.", full: "The board is full." },
    words: { board: "Board", cell: "Row {row}, column {column}" },
  },
  ru: {
    title: "В ряд",
    description: `Ставьте знаки по очереди. Побеждает тот, кто первым выстроит ${IN_A_ROW} в ряд.`,
    endings: { line: "{winner} выстраивает ряд.", full: "Свободных клеток нет." },
    words: { board: "Поле", cell: "Ряд {row}, столбец {column}" },
  },
};
