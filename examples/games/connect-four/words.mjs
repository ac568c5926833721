/** @type {Record<string, import("turnlog/games").Translation>} */
export const translations = {
  en: {
    pitch: "Drop discs into columns. Line up four.",
    manual: [
      "Take turns dropping a disc into one of the seven columns. It falls to the lowest free place.",
      "The first with four discs in a line, across, up or on a diagonal, wins. If the frame fills up first, it is a draw.",
    ],
    caption: "Blue has four on a diagonal.",
    endings: { line: "{winner} lined up four.", full: "The frame is full." },
    words: {
      columns: "Columns",
      column: "Column {column}",
      holds: "Column {column}: {discs}",
      empty: "empty",
      sending: "being sent",
      key: "X is Blue, and O is Red.",
    },
  },
  ru: {
    title: "Четыре в ряд",
    description: "По очереди бросайте фишки в столбцы. Побеждают четыре фишки в ряд в любом направлении.",
    pitch: "Бросайте фишки в столбцы. Соберите четыре в ряд.",
    manual: [
      "Игроки по очереди бросают фишку в один из семи столбцов. Она падает на нижнее свободное место.",
      "Побеждает тот, кто первым соберёт четыре фишки в ряд: по горизонтали, вертикали или диагонали. Если поле заполнится раньше, будет ничья.",
    ],
    caption: "У синих четыре по диагонали.",
    options: { first: { description: "Кто бросает первым." } },
    sides: { Blue: "Синие", Red: "Красные" },
    endings: { line: "{winner} собирает четыре в ряд.", full: "Поле заполнено." },
    words: {
      columns: "Столбцы",
      column: "Столбец {column}",
      holds: "Столбец {column}: {discs}",
      empty: "пусто",
      sending: "отправляется",
      key: "X — синие, O — красные.",
    },
  },
};
