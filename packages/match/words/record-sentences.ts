// What the terminal, the site and notifications say of a match. English sets the shape of each language's table.

export const EN_RECORDS = {
  player: (seat: number): string => `Player ${seat}`,
  namesake: (name: string, seat: number): string => `${name} #${seat}`,
  computer: (level: string): string => `Computer (${level})`,
  levels: { easy: "easy", medium: "medium", expert: "expert" },
  host: "The host",

  start: (name: string, game: string): string => `${name} starts a match of ${game}.`,
  join: (name: string, seat: number): string => `${name} takes seat ${seat}.`,
  vacate: (seat: number): string => `Seat ${seat} is open again.`,
  takesOver: (name: string, seat: number): string => `The host handed seat ${seat} to ${name}.`,
  handsOver: (seat: number): string => `The host handed seat ${seat} to someone else.`,
  prepare: (name: string): string => `${name} is ready.`,
  deal: (name: string): string => `Play opens, and ${name} moves first.`,
  dealToAll: "Play opens, and the seats move at once.",
  move: (name: string, move: string): string => `${name} plays ${move}`,
  secretMove: (name: string): string => `${name} makes a secret move.`,
  playOn: "The others play on.",
  hint: (name: string, move: string): string => `Hint for ${name}: ${move}`,
  undo: (ply: number): string => `The match goes back to where it was after ${moves(ply)}.`,
  asksUndo: (name: string, count: number): string => `${name} asks to take back ${moves(count)}.`,
  acceptsUndo: (name: string): string => `${name} accepts the undo.`,
  declinesUndo: (name: string): string => `${name} declines the undo.`,
  message: (name: string, text: string): string => `${name} says: ${text}`,
  offersTie: (name: string): string => `${name} offers a draw.`,
  acceptsTie: (name: string): string => `${name} accepts the draw.`,
  declinesTie: (name: string): string => `${name} declined the draw.`,
  withdrawsTie: (name: string): string => `${name} called the draw off.`,
  extend: (name: string, time: string): string => `${name} added ${time} to the clock.`,
  outage: (time: string): string => `The server was down, so ${time} went back on the clock.`,
  newHostLink: "The host has a new link.",
  newLink: (seat: number): string => `Seat ${seat} has a new link.`,
  label: (seat: number, name: string): string => `Seat ${seat} is now ${name}.`,
  adopt: (name: string): string => `${name} adds the match to a profile.`,
  rematch: (id: string): string => `There is a rematch: ${id}`,

  over: "The match is over.",
  resign: (name: string): string => `${name} resigned.`,
  timeout: (name: string): string => `${name} ran out of time.`,
  allLate: "Time ran out.",
  cancelledBy: (name: string): string => `${name} cancelled the match.`,
  cancelled: "The match was cancelled.",
  limit: "The log is full.",
  agreed: "A draw was agreed.",
  scores: (scores: number[]): string => `Score: ${scores.join(" to ")}.`,
  wins: (names: string[]): string =>
    `${names.join(" and ") || "Nobody"} ${names.length > 1 ? "win" : "wins"}.`,
  shareFirst: (names: string[]): string => `${new Intl.ListFormat("en").format(names)} share first place.`,
  /** A heading, so it has no full stop. */
  won: (names: string[]): string => `${new Intl.ListFormat("en").format(names) || "Nobody"} won`,
};

export type RecordSentences = typeof EN_RECORDS;

// Present tense throughout, since a past tense would need the player's gender.
export const RU_RECORDS: RecordSentences = {
  player: (seat) => `Игрок ${seat}`,
  namesake: (name, seat) => `${name} №${seat}`,
  computer: (level) => `Компьютер (${level})`,
  levels: { easy: "новичок", medium: "любитель", expert: "мастер" },
  host: "Создатель",

  start: (name, game) => `${name} начинает партию: ${game}.`,
  join: (name, seat) => `${name} занимает место ${seat}.`,
  vacate: (seat) => `Место ${seat} снова свободно.`,
  takesOver: (name, seat) => `Организатор передаёт место ${seat}: теперь играет ${name}.`,
  handsOver: (seat) => `Место ${seat} передано другому игроку.`,
  prepare: (name) => `${name} заканчивает расстановку.`,
  deal: (name) => `Игра начинается. Ходит ${name}.`,
  dealToAll: "Игра начинается. Все ходят одновременно.",
  move: (name, move) => `${name} ходит: ${move}`,
  secretMove: (name) => `${name} делает тайный ход.`,
  playOn: "Остальные играют дальше.",
  hint: (name, move) => `${name} получает подсказку: ${move}`,
  undo: (ply) => `Партия возвращается к позиции после хода ${ply}.`,
  asksUndo: (name, count) => `${name} просит вернуть ${movesInRussian(count)}.`,
  acceptsUndo: (name) => `${name} разрешает вернуть ход.`,
  declinesUndo: (name) => `${name} отказывает в возврате хода.`,
  message: (name, text) => `${name} пишет: ${text}`,
  offersTie: (name) => `${name} предлагает ничью.`,
  acceptsTie: (name) => `${name} принимает ничью.`,
  declinesTie: (name) => `${name} отказывается от ничьей.`,
  withdrawsTie: (name) => `${name} отзывает согласие на ничью.`,
  extend: (name, time) => `${name} добавляет время: ${time}.`,
  outage: (time) => `Сервер не работал, поэтому время возвращено: ${time}.`,
  newHostLink: "У создателя новая ссылка.",
  newLink: (seat) => `У места ${seat} новая ссылка.`,
  label: (seat, name) => `На месте ${seat} теперь ${name}.`,
  adopt: (name) => `${name} добавляет партию в профиль.`,
  rematch: (id) => `Есть реванш: ${id}`,

  over: "Партия окончена.",
  resign: (name) => `${name} сдаётся.`,
  timeout: (name) => `${name}: время вышло.`,
  allLate: "Время вышло.",
  cancelledBy: (name) => `${name} отменяет партию.`,
  cancelled: "Партия отменена.",
  limit: "Журнал заполнен.",
  agreed: "Ничья по соглашению.",
  scores: (scores) => `Счёт: ${scores.join(" : ")}.`,
  wins: (names) => `${RU_RECORDS.won(names)}.`,
  shareFirst: (names) => `${new Intl.ListFormat("ru").format(names)} делят первое место.`,
  won: (names) =>
    names.length === 0
      ? "Победителя нет"
      : `${names.length > 1 ? "Побеждают" : "Побеждает"} ${new Intl.ListFormat("ru").format(names)}`,
};

function moves(count: number): string {
  return `${count.toLocaleString("en")} ${count === 1 ? "move" : "moves"}`;
}

function movesInRussian(count: number): string {
  const form = new Intl.PluralRules("ru").select(count);
  return `${count.toLocaleString("ru")} ${form === "one" ? "ход" : form === "few" ? "хода" : "ходов"}`;
}
