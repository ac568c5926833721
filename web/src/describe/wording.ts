import type { Match } from "../../../packages/match/index.ts";
import { allSeats, levelOf } from "../../../packages/match/index.ts";
import { findGame } from "../games/list.ts";
import { translated } from "../platform/i18n.ts";
import { customGame } from "./game-info.ts";

export const levels = translated({
  en: { easy: "easy", medium: "medium", expert: "expert" },
  ru: { easy: "новичок", medium: "любитель", expert: "мастер" },
});

const t = translated({
  en: {
    computer: "Computer",
    player: "Player",
    number: "#",
    yourTurn: "Your turn",
    place: "Set up your side",
    toMove: (name: string) => `${name} to move`,
    toPlace: (names: string) => `Setting up: ${names}`,
    joining: "Waiting for players",
    friend: "Waiting for your friend",
    youWon: "You won!",
    won: (name: string) => `${name} won`,
    over: "Game over",
    nobody: "Nobody won",
    agreed: "Draw",
    cancelled: "Match cancelled",
    ruled: "Decided by the league",
  },
  ru: {
    computer: "Компьютер",
    player: "Игрок",
    number: "№",
    yourTurn: "Ваш ход",
    place: "Расставьте фишки",
    toMove: (name) => `Ходит ${name}`,
    toPlace: (names) => `Расставляет: ${names}`,
    joining: "Ждём игроков",
    friend: "Ждём друга",
    youWon: "Вы победили!",
    won: (name) => `Побеждает ${name}`,
    over: "Игра окончена",
    nobody: "Победителя нет",
    agreed: "Ничья",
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

export function unnamed(seat: number): string {
  return `${t.player} ${seat}`;
}

/** A name that two seats share gets the seat's number. */
export function nameOf(match: Standing, seat: number): string {
  const name = givenName(match, seat);
  const shared = allSeats(match).some((other) => other !== seat && givenName(match, other) === name);
  return shared ? `${name} ${t.number}${seat}` : name;
}

function givenName({ players, labels, seats }: Standing, seat: number): string {
  const name = players.find(({ player }) => player === seat)?.name ?? labels[seat - 1]?.name;
  const level = levelOf(seats[seat - 1]);
  // The names that the server makes up are English.
  if (name && name !== (level ? `Computer (${level})` : `Player ${seat}`)) return name;
  return level ? `${t.computer} (${levels[level]})` : unnamed(seat);
}

/** How a match stands, for someone who holds these seats. */
export function headline(match: Standing, held: number[], turn: number[] = match.turn): string {
  const you = held.length === 1 ? held[0] : undefined;
  if (match.result) {
    const { winner, reason, by } = match.result;
    if (winner) return winner === you ? t.youWon : t.won(nameOf(match, winner));
    if (match.league && reason === "cancelled" && !by) return t.ruled;
    return reason === "cancelled" || reason === "agreed"
      ? t[reason]
      : match.seats.length > 1
        ? t.nobody
        : t.over;
  }
  if (match.phase === "joining") return you && `${match.seats}` === "me,invite" ? t.friend : t.joining;
  const playing = match.phase === "playing";
  if (you && turn.includes(you)) return playing ? t.yourTurn : t.place;
  const names = turn.map((seat) => nameOf(match, seat)).join(", ");
  return names ? (playing ? t.toMove : t.toPlace)(names) : "…";
}
