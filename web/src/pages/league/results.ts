import { type Fixture, type League, pointsOf } from "../../../../packages/match/index.ts";
import { translated } from "../../platform/i18n.ts";
import { entrantName, formatPoints } from "./words.ts";

const t = translated({
  en: {
    open: "Not finished",
    played: "Played to the end",
    agreed: "Draw by agreement",
    limit: "The match's log is full",
    bye: "Bye: no opponent this round",
    cancelled: "The match was removed from the server",
    ruling: "Organiser's ruling",
    neitherCame: "Neither played in time",
    bothLeft: "Both withdrew",
    resign: (name: string) => `${name} resigned`,
    timeout: (name: string) => `${name} ran out of time`,
    forfeit: (name: string) => `${name} declined to play`,
    withdrawn: (name: string) => `${name} withdrew`,
  },
  ru: {
    open: "Не окончена",
    played: "Сыграна до конца",
    agreed: "Ничья по соглашению",
    limit: "Журнал партии заполнен",
    bye: "Без пары в этом туре",
    cancelled: "Партия удалена с сервера",
    ruling: "Решение организатора",
    neitherCame: "Никто не сыграл вовремя",
    bothLeft: "Оба выбыли",
    resign: (name) => `${name} сдаётся`,
    timeout: (name) => `${name}: время вышло`,
    forfeit: (name) => `${name} отказывается играть`,
    withdrawn: (name) => `${name} выбывает`,
  },
});

/** Why a fixture has its result. */
export function reasonOf(league: Pick<League, "entrants">, { entrants, result }: Fixture): string {
  if (!result) return t.open;
  const { winner, reason, note } = result;
  if (reason === "rules") return t.played;
  if (reason === "ruling") return `${t.ruling}: ${note}`;
  if (reason === "agreed" || reason === "limit" || reason === "bye" || reason === "cancelled")
    return t[reason];
  if (winner === null) return reason === "withdrawn" ? t.bothLeft : t.neitherCame;
  return t[reason](entrantName(league, opponentIn(entrants, winner) ?? 0));
}

export function opponentIn(pair: number[], entrant: number): number | undefined {
  return pair.find((other) => other !== entrant);
}

export function scoreOf(entrant: number, { result }: Fixture): string {
  return result ? formatPoints(pointsOf(entrant, result)) : "·";
}
