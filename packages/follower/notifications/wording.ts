import type { Match, Result } from "../../match/index.ts";
import { causeInWords, deadlineOf, EN_RECORDS, NO_SEAT, RU_RECORDS, winnersOf } from "../../match/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import type { Notice } from "./notices.ts";
import type { Language } from "./subscriptions.ts";

const en = {
  records: EN_RECORDS,
  open: "Open the match",
  greeting: (name: string): string => `This channel will be told when it is ${name}'s turn.`,
  hostGreeting: "This channel will be told when the match ends.",
  move: (name: string): string => `${name}, it's your turn.`,
  prepare: (name: string): string => `${name}, it's time for your hidden setup.`,
  deadline: (time: string): string => `The deadline is ${time}.`,
  undo: (name: string): string => `${name} asks to take a move back.`,
  rematch: (name: string): string => `${name} asks for a rematch.`,
  reminder: (name: string): string => `${name}, your time is running out.`,
  challenge: (name: string): string => `${name} challenges you.`,
  invitation: "You are invited to a match.",
  list: "Open your matches",
  profileGreeting: (name: string): string => `This channel will be told of ${name}'s turns and challenges.`,
  summaryTitle: "More news of your matches",
  summary: "There was too much in the last hour to send it all. Your list shows what waits for you.",
  confirmTitle: "Confirm your address for Turnlog",
  confirmation:
    "Someone asked for mail about their matches to go to this address. Once it is confirmed, whoever reads mail here can also sign in to their profile, so don't confirm a shared address. If it wasn't you, do nothing, and no mail will come.",
  signInTitle: "Sign in to Turnlog",
  signIn: "Each link works once, for 30 minutes. Don't pass it on. If you didn't ask for it, do nothing.",
  signInAs: (name: string): string => `Sign in as “${name}”:`,
  confirm: "To confirm, open this page and press its button",
  unsubscribe: "Stop these mails",
};

// Present tense throughout, since a past tense would need the player's gender.
const ru: typeof en = {
  records: RU_RECORDS,
  open: "Открыть партию",
  greeting: (name) => `Сюда придёт сообщение, когда ходит ${name}.`,
  hostGreeting: "Сюда придёт сообщение, когда партия закончится.",
  move: (name) => `${name}, ваш ход.`,
  prepare: (name) => `${name}, пора сделать расстановку.`,
  deadline: (time) => `Срок: ${time}.`,
  undo: (name) => `${name} просит вернуть ход.`,
  rematch: (name) => `${name} предлагает реванш.`,
  reminder: (name) => `${name}, ваше время на исходе.`,
  challenge: (name) => `${name} вызывает вас на партию.`,
  invitation: "Вас приглашают в партию.",
  list: "Открыть ваши партии",
  profileGreeting: (name) => `Сюда придёт сообщение, когда ${name} ходит или получает вызов.`,
  summaryTitle: "Ещё новости о ваших партиях",
  summary:
    "За последний час их было слишком много, чтобы отправить все. Что вас ждёт, видно в списке партий.",
  confirmTitle: "Подтвердите адрес для Turnlog",
  confirmation:
    "Кто-то попросил присылать письма о своих партиях на этот адрес. После подтверждения любой, кто читает эту почту, сможет и войти в профиль, поэтому не подтверждайте общий адрес. Если это не вы, ничего не делайте, и писем не будет.",
  signInTitle: "Вход в Turnlog",
  signIn:
    "Каждая ссылка действует один раз, в течение 30 минут. Никому её не передавайте. Если вы её не просили, ничего не делайте.",
  signInAs: (name) => `Войти как «${name}»:`,
  confirm: "Чтобы подтвердить, откройте страницу и нажмите кнопку",
  unsubscribe: "Отписаться от писем",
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
  /** Of a mail, where the title alone will do. */
  subject?: string;
  /** Of a mail that has several links. */
  items?: { text: string; link: string }[];
}

export type ProfileNotice = "greeting" | "confirmation" | "summary";

/** A confirmation may go to a stranger, so it holds nothing that the caller wrote. */
export function profileWording(notice: ProfileNotice, name: string, language: Language): Wording {
  const say = PHRASES[language];
  if (notice === "greeting") return { title: "Turnlog", body: say.profileGreeting(name), open: say.list };
  if (notice === "summary")
    return { title: say.summaryTitle, subject: say.summaryTitle, body: say.summary, open: say.list };
  return { title: say.confirmTitle, subject: say.confirmTitle, body: say.confirmation, open: say.confirm };
}

export function signInWording(
  profiles: { name: string; link: string }[],
  language: Language,
  quote: (text: string) => string,
): Wording {
  const say = PHRASES[language];
  const items = profiles.map(({ name, link }) => ({ text: say.signInAs(quote(name)), link }));
  return { title: say.signInTitle, subject: say.signInTitle, body: say.signIn, open: "", items };
}

export function unsubscribeLabel(language: Language): string {
  return PHRASES[language].unsubscribe;
}

/** A notice for people to read. Everything that a player wrote goes through `quote`. */
export function wordingOf(
  notice: Notice,
  { match, game }: Snapshot,
  language: Language,
  quote: (text: string) => string,
): Wording {
  const { player } = notice;
  const say = PHRASES[language];
  const until = (deadline: string | null): string | null => deadline && say.deadline(readableTime(deadline));
  const nameOf = (seat: number): string => quote(nameAt(match, seat) ?? say.records.player(seat));
  const gameTitle = quote((language === "ru" && RUSSIAN_TITLES[match.type]) || game.title);
  const names = match.seats.length === 2 ? `: ${nameOf(1)} – ${nameOf(2)}` : "";

  function sentences(): (string | null)[] {
    if (notice.type === "greeting")
      return [player === NO_SEAT ? say.hostGreeting : say.greeting(nameOf(player))];
    if (notice.type === "reminder") return [say.reminder(nameOf(player)), until(deadlineOf(match, player))];
    const { record } = notice;
    if (notice.type === "challenge") {
      const challenger = challengerIn(match);
      return [challenger ? say.challenge(nameOf(challenger)) : say.invitation, until(match.deadline)];
    }
    if (notice.type === "turn") {
      const call = match.phase === "playing" ? say.move : say.prepare;
      return [call(nameOf(player)), until(deadlineOf(match, player))];
    }
    if (notice.type === "finished") return match.result ? ending(match.result) : [say.records.over];
    if (record.status === "message") return [`${nameOf(record.player)}: ${quote(record.payload.text)}`];
    const asks =
      notice.type === "rematch"
        ? say.rematch
        : notice.type === "tie-offer"
          ? say.records.offersTie
          : say.undo;
    return [asks(nameOf(record.player))];
  }

  function ending(result: Result): (string | null)[] {
    if (result.reason === "cancelled") return [say.records.cancelled];
    const winners = winnersOf(result).map(nameOf);
    const contested = winners.length > 0 || match.seats.length > 1;
    return [causeInWords(result, nameOf, say.records), contested ? `${say.records.won(winners)}.` : null];
  }

  return { title: gameTitle + names, body: sentences().filter(Boolean).join(" "), open: say.open };
}

export function nameAt({ players, labels }: Match, seat: number): string | undefined {
  return players.find(({ player }) => player === seat)?.name ?? labels[seat - 1]?.name;
}

/** The creator's seat, or 0 if the creator doesn't play, as in a league. */
export function challengerIn({ seats }: Match): number {
  return seats.indexOf("me") + 1;
}

/** In UTC, since a channel has readers in any zone. */
function readableTime(date: string): string {
  return `${date.slice(0, 10)} ${date.slice(11, 16)} UTC`;
}
