import type { Match, Result } from "../../match/index.ts";
import { NO_SEAT } from "../../match/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import type { Notice } from "./notices.ts";
import type { Language, Subscription } from "./subscriptions.ts";

const en = {
  open: "Open the match",
  seat: (player: number): string => `Player ${player}`,
  greeting: (name: string): string => `This channel will be told when it is ${name}'s turn.`,
  hostGreeting: "This channel will be told when the match ends.",
  move: (name: string): string => `${name}, it's your turn.`,
  prepare: (name: string): string => `${name}, it's time for your hidden setup.`,
  deadline: (time: string): string => `The deadline is ${time}.`,
  undo: (name: string): string => `${name} asks to take a move back.`,
  rematch: (name: string): string => `${name} asks for a rematch.`,
  over: "The match is over.",
  cancelled: "The match was cancelled.",
  won: (name: string): string => `${name} won.`,
  nobodyWon: "Nobody won.",
  resigned: (name: string): string => `${name} resigned.`,
  late: (name: string): string => `${name} ran out of time.`,
  allLate: "Time ran out.",
};

// Present tense throughout, since a past tense would need the player's gender.
const ru: typeof en = {
  open: "Открыть партию",
  seat: (player) => `Игрок ${player}`,
  greeting: (name) => `Сюда придёт сообщение, когда ходит ${name}.`,
  hostGreeting: "Сюда придёт сообщение, когда партия закончится.",
  move: (name) => `${name}, ваш ход.`,
  prepare: (name) => `${name}, пора сделать расстановку.`,
  deadline: (time) => `Срок: ${time}.`,
  undo: (name) => `${name} просит вернуть ход.`,
  rematch: (name) => `${name} предлагает реванш.`,
  over: "Партия окончена.",
  cancelled: "Партия отменена.",
  won: (name) => `Побеждает ${name}.`,
  nobodyWon: "Победителя нет.",
  resigned: (name) => `${name} сдаётся.`,
  late: (name) => `${name} не успевает в срок.`,
  allLate: "Время вышло.",
};

const PHRASES: Record<Language, typeof en> = { en, ru };
const RUSSIAN_TITLES: Record<string, string> = {
  "only-forward": "Только вперёд",
  nim: "Ним",
  nineteen: "Девятнадцать",
};

export interface Wording {
  title: string;
  body: string;
  /** The label of the link. */
  open: string;
}

/** A notice for people to read. Everything that a player wrote goes through `quote`. */
export function wordingOf(
  notice: Notice,
  { match, game }: Snapshot,
  { player, language }: Subscription,
  quote: (text: string) => string,
): Wording {
  const say = PHRASES[language];
  const nameOf = (seat: number): string => quote(nameAt(match, seat) ?? say.seat(seat));
  const gameTitle = quote((language === "ru" && RUSSIAN_TITLES[match.type]) || game.title);
  const names = match.seats.length === 2 ? `: ${nameOf(1)} – ${nameOf(2)}` : "";

  function sentences(): (string | null)[] {
    if (notice.type === "greeting")
      return [player === NO_SEAT ? say.hostGreeting : say.greeting(nameOf(player))];
    const { record } = notice;
    if (notice.type === "turn") {
      const call = match.phase === "playing" ? say.move : say.prepare;
      return [call(nameOf(player)), match.deadline && say.deadline(readableTime(match.deadline))];
    }
    if (notice.type === "finished") return match.result ? ending(match.result) : [say.over];
    if (record.status === "message") return [`${nameOf(record.player)}: ${quote(record.payload.text)}`];
    return [(notice.type === "rematch" ? say.rematch : say.undo)(nameOf(record.player))];
  }

  function ending({ reason, winner, by }: Result): (string | null)[] {
    if (reason === "cancelled") return [say.cancelled];
    const late = by ? say.late(nameOf(by)) : say.allLate;
    const cause =
      reason === "timeout" ? late : reason === "resign" && by ? say.resigned(nameOf(by)) : say.over;
    return [cause, winner ? say.won(nameOf(winner)) : match.seats.length > 1 ? say.nobodyWon : null];
  }

  return { title: gameTitle + names, body: sentences().filter(Boolean).join(" "), open: say.open };
}

export function nameAt({ players, labels }: Match, seat: number): string | undefined {
  return players.find(({ player }) => player === seat)?.name ?? labels[seat - 1]?.name;
}

/** In UTC, since a channel has readers in any zone. */
function readableTime(date: string): string {
  return `${date.slice(0, 10)} ${date.slice(11, 16)} UTC`;
}
