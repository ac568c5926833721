// What the terminal and the site say of a league. English sets the shape of each language's table.

export const EN_LEAGUES = {
  systems: { "round-robin": "Round robin", teams: "Team against team", swiss: "Swiss" },

  entering: "Not started yet",
  finished: "Finished",
  allOpen: "In play",
  round: (round: number, rounds: number): string => `Round ${round} of ${rounds}`,

  joined: "joined",
  awaited: "not yet",
  withdrew: "withdrew",
  leftOut: "left out",
  handedOver: "handed over",

  open: "Not finished",
  rules: "Played to the end",
  agreed: "Draw by agreement",
  limit: "The match's log is full",
  bye: "Bye: no opponent this round",
  cancelled: "The match was removed from the server",
  ruling: (note: string): string => `Organiser's ruling: ${note}`,
  neitherCame: "Neither played in time",
  bothLeft: "Both withdrew",
  resign: (name: string): string => `${name} resigned`,
  timeout: (name: string): string => `${name} ran out of time`,
  forfeit: (name: string): string => `${name} declined to play`,
  withdrawn: (name: string): string => `${name} withdrew`,
};

export type LeagueSentences = typeof EN_LEAGUES;

export const RU_LEAGUES: LeagueSentences = {
  systems: { "round-robin": "Круговая", teams: "Команда на команду", swiss: "Швейцарская" },

  entering: "Ещё не начат",
  finished: "Завершён",
  allOpen: "Идёт игра",
  round: (round, rounds) => `Тур ${round} из ${rounds}`,

  joined: "в турнире",
  awaited: "ещё нет",
  withdrew: "вне турнира",
  leftOut: "не участвует",
  handedOver: "замена игрока",

  open: "Не окончена",
  rules: "Сыграна до конца",
  agreed: "Ничья по соглашению",
  limit: "Журнал партии заполнен",
  bye: "Без пары в этом туре",
  cancelled: "Партия удалена с сервера",
  ruling: (note) => `Решение организатора: ${note}`,
  neitherCame: "Никто не сыграл вовремя",
  bothLeft: "Оба выбыли",
  resign: (name) => `${name} сдаётся`,
  timeout: (name) => `${name}: время вышло`,
  forfeit: (name) => `${name} отказывается играть`,
  withdrawn: (name) => `${name} выбывает`,
};
