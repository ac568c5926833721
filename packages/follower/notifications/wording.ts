import type { ListedMatch, Match, Result } from "../../match/index.ts";
import {
  causeInWords,
  deadlineOf,
  EN_RECORDS,
  firstPlaced,
  handoversInWords,
  NO_SEAT,
  RU_RECORDS,
  winnersOf,
} from "../../match/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import type { News, Notice } from "./notices.ts";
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
  displaced: "The host has taken your seat away, to hand it to someone else.",
  displacedEntrant:
    "The host has handed your place in this league to someone else. You no longer play in it.",
  openLeague: "Open the league",
  answer: "The match waits for your answer.",
  earlier: (count: number): string => `Earlier messages: ${count}.`,
  digestTitle: "News of your matches",
  waiting: (count: number): string => `Matches waiting for you: ${count}`,
  digest: "There were many mails this hour, so the rest are gathered here, the most urgent first.",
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
  displaced: "Организатор забирает ваше место, чтобы передать его другому игроку.",
  displacedEntrant:
    "Организатор передаёт ваше место в этом турнире другому игроку. Вы в нём больше не играете.",
  openLeague: "Открыть турнир",
  answer: "Партия ждёт вашего ответа.",
  earlier: (count) => `Более ранних сообщений: ${count}.`,
  digestTitle: "Новости ваших партий",
  waiting: (count) => `Партий, которые вас ждут: ${count}`,
  digest: "За этот час было много писем, поэтому остальные собраны здесь, начиная с самого срочного.",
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

export function leagueWording(title: string, language: Language): Wording {
  const say = PHRASES[language];
  return { title, body: say.displacedEntrant, open: say.openLeague };
}

/** One match in a digest. `earlier` counts the messages before those in `news`. */
export interface DigestEntry {
  snapshot: Snapshot;
  link: string;
  waiting: ListedMatch | null;
  news: News[];
  earlier: number;
}

export function digestWording(
  entries: DigestEntry[],
  language: Language,
  quote: (text: string) => string,
): Wording {
  const say = PHRASES[language];
  const items = entries.map(({ snapshot, link, waiting, news, earlier }) => {
    const words = (about: Told): Wording => wordingOf(about, snapshot, language, quote);
    const lines = [words({ type: "greeting", player: NO_SEAT }).title];
    if (waiting) {
      const { player, invited, turn } = waiting;
      const isCalled = invited || turn.includes(player);
      lines.push(isCalled ? words({ type: invited ? "challenge" : "turn", player }).body : say.answer);
    }
    if (earlier > 0) lines.push(say.earlier(earlier));
    return { text: [...lines, ...news.map((one) => words(one).body)].join("\n"), link };
  });
  const count = entries.filter(({ waiting }) => waiting).length;
  const title = count > 0 ? say.waiting(count) : say.digestTitle;
  return { title, subject: title, body: say.digest, open: say.list, items };
}

export function unsubscribeLabel(language: Language): string {
  return PHRASES[language].unsubscribe;
}

/** Only a notice that quotes its record needs one. */
type Told = Notice | { type: "turn" | "challenge"; player: number };

/** A notice for people to read. Everything that a player wrote goes through `quote`. */
export function wordingOf(
  notice: Told,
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
    if (notice.type === "displaced") return [say.displaced];
    if (notice.type === "challenge") {
      const challenger = challengerIn(match);
      return [challenger ? say.challenge(nameOf(challenger)) : say.invitation, until(match.deadline)];
    }
    if (notice.type === "turn") {
      const call = match.phase === "playing" ? say.move : say.prepare;
      return [call(nameOf(player)), until(deadlineOf(match, player))];
    }
    if (notice.type === "finished")
      return match.result
        ? [...ending(match.result), ...handoversInWords(match, say.records)]
        : [say.records.over];
    if (!("record" in notice)) return [];
    const { record } = notice;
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
    const first = firstPlaced(result).map(nameOf);
    const verdict =
      winners.length === 0 && first.length > 1
        ? say.records.shareFirst(first)
        : `${say.records.won(winners)}.`;
    return [causeInWords(result, nameOf, say.records), contested ? verdict : null];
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
