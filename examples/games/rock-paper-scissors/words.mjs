/** @type {Record<string, import("turnlog/games").Translation>} */
export const translations = {
  en: {
    pitch: "Choose in secret, both at once. First to three.",
    manual: [
      "In each round, both players choose rock, paper or scissors. Neither sees the other's choice until both have chosen.",
      "Rock blunts scissors, scissors cut paper, and paper wraps rock. If both choose the same, nobody scores. The first to win three rounds wins.",
    ],
    caption: "Rock, paper and scissors.",
    endings: { three: "{winner} won three rounds." },
    words: {
      rock: "rock",
      paper: "paper",
      scissors: "scissors",
      choosing: "Choosing…",
      chosen: "Has chosen",
      wins: "{won} of 3 wins",
      lastRound: "Last round",
      tied: "Both chose {hand}.",
      beat: "{name} won the round: {hand, select, rock {rock beats scissors} paper {paper beats rock} other {scissors beat paper}}.",
      score: "Rounds won: {one} – {two}",
      mine: "Your choice: {hand}",
    },
  },
  ru: {
    title: "Камень, ножницы, бумага",
    description:
      "Выбирайте втайне. Камень тупит ножницы, ножницы режут бумагу, бумага накрывает камень. Игра идёт до трёх побед.",
    pitch: "Выбирайте втайне и одновременно. До трёх побед.",
    manual: [
      "В каждом раунде оба игрока выбирают камень, ножницы или бумагу. Чужой выбор не виден, пока не выберут оба.",
      "Камень тупит ножницы, ножницы режут бумагу, бумага накрывает камень. Если выбор одинаковый, очка не получает никто. Побеждает тот, кто первым выиграет три раунда.",
    ],
    caption: "Камень, бумага и ножницы.",
    endings: { three: "{winner} выигрывает три раунда." },
    words: {
      rock: "камень",
      paper: "бумага",
      scissors: "ножницы",
      choosing: "Выбирает…",
      chosen: "Выбор сделан",
      wins: "Побед: {won} из 3",
      lastRound: "Прошлый раунд",
      tied: "У обоих {hand, select, rock {камень} paper {бумага} other {ножницы}}.",
      beat: "{name} выигрывает раунд: {hand, select, rock {камень тупит ножницы} paper {бумага накрывает камень} other {ножницы режут бумагу}}.",
      score: "Счёт: {one} – {two}",
      mine: "Ваш выбор: {hand}",
    },
  },
};
