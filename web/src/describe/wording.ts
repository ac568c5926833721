import type { Match } from "../../../packages/match/index.ts";
import { EN_RECORDS, firstPlaced, RU_RECORDS, seatName, winnersOf } from "../../../packages/match/index.ts";
import { findGame } from "../games/list.ts";
import { language, translated } from "../platform/i18n.ts";
import { customGame } from "./game-info.ts";

export const say = translated({ en: EN_RECORDS, ru: RU_RECORDS });

const t = translated({
  en: {
    yourTurn: "Your turn",
    place: "Set up your side",
    toMove: (name: string) => `${name} to move`,
    toPlace: (names: string) => `Setting up: ${names}`,
    joining: "Waiting for players",
    friend: "Waiting for your friend",
    youWon: "You won!",
    over: "Game over",
    agreed: "Draw",
    agreedBy: (names: string) => `Draw between ${names}`,
    placed: (place: number) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"} place`,
    cancelled: "Match cancelled",
    ruled: "Decided by the league",
  },
  ru: {
    yourTurn: "Ваш ход",
    place: "Расставьте фишки",
    toMove: (name) => `Ходит ${name}`,
    toPlace: (names) => `Расставляет: ${names}`,
    joining: "Ждём игроков",
    friend: "Ждём друга",
    youWon: "Вы победили!",
    over: "Игра окончена",
    agreed: "Ничья",
    agreedBy: (names) => `Ничья: ${names}`,
    placed: (place) => `${place}-е место`,
    cancelled: "Партия отменена",
    ruled: "Решение турнира",
  },
});

/** As much of a match as says who plays and how it stands. */
export type Standing = Pick<Match, "seats" | "players" | "labels" | "phase" | "turn" | "result"> & {
  league?: string | null | undefined;
};

export function titleOf(type: string): string {
  return findGame(type)?.title() ?? customGame(type)?.title ?? type.replace(/^x-/, "");
}

export function nameOf(match: Standing, seat: number): string {
  return seatName(match, seat, say);
}

export function placeInWords(place: number): string {
  return t.placed(place);
}

/** How a match stands, for someone who holds these seats. */
export function headline(match: Standing, held: number[], turn: number[] = match.turn): string {
  const you = held.length === 1 ? held[0] : undefined;
  if (match.result) {
    const { winner, reason, by, places } = match.result;
    const winners = winnersOf(match.result);
    const firsts = winners.length > 0 ? winners : firstPlaced(match.result);
    const names = firsts.map((seat) => nameOf(match, seat));
    const isFirst = !!you && firsts.includes(you);
    if (winners.length > 0) return isFirst ? t.youWon : say.won(names);
    // Whoever gave up has no part in the others' draw.
    if (firsts.length > 1)
      return isFirst ? t.agreed : t.agreedBy(new Intl.ListFormat(language.value).format(names));
    if (!winner && places && places.length > 1) return t.agreed;
    if (match.league && reason === "cancelled" && !by) return t.ruled;
    return reason === "cancelled" || reason === "agreed"
      ? t[reason]
      : match.seats.length > 1
        ? say.won([])
        : t.over;
  }
  if (match.phase === "joining") return you && `${match.seats}` === "me,invite" ? t.friend : t.joining;
  const playing = match.phase === "playing";
  if (you && turn.includes(you)) return playing ? t.yourTurn : t.place;
  const names = turn.map((seat) => nameOf(match, seat)).join(", ");
  return names ? (playing ? t.toMove : t.toPlace)(names) : "…";
}
