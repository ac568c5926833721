import { endingWords } from "../../games/ending.ts";
import { wordingOf as gameWording } from "../../games/wording.ts";
import type { LeagueNotice } from "../../leagues/index.ts";
import type { ListedMatch, Match, Result } from "../../match/index.ts";
import {
  allSeats,
  causeInWords,
  deadlineOf,
  declinerOf,
  firstPlaced,
  handoversInWords,
  isTimeZone,
  NO_SEAT,
  seatName,
  verdictInWords,
} from "../../match/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import type { Language } from "../../words/index.ts";
import { wordsIn } from "../../words/index.ts";
import type { News, Notice } from "./notices.ts";
import type { Subscription } from "./subscriptions.ts";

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

type Audience = Pick<Subscription, "language" | "timeZone">;

export type ProfileNotice = "greeting" | "confirmation" | "summary";

/** A confirmation may go to a stranger, so it holds nothing that the caller wrote. */
export function profileWording(notice: ProfileNotice, name: string, language: Language): Wording {
  const say = wordsIn(language).of("notices");
  if (notice === "greeting")
    return { title: "Turnlog", body: say("profileGreeting", { name }), open: say("list") };
  if (notice === "summary")
    return {
      title: say("summaryTitle"),
      subject: say("summaryTitle"),
      body: say("summary"),
      open: say("list"),
    };
  return {
    title: say("confirmTitle"),
    subject: say("confirmTitle"),
    body: say("confirmation"),
    open: say("confirm"),
  };
}

export function signInWording(
  profiles: { name: string; link: string }[],
  language: Language,
  quote: (text: string) => string,
): Wording {
  const say = wordsIn(language).of("notices");
  const items = profiles.map(({ name, link }) => ({ text: say("signInAs", { name: quote(name) }), link }));
  return { title: say("signInTitle"), subject: say("signInTitle"), body: say("signIn"), open: "", items };
}

export function leagueWording(type: LeagueNotice["type"], title: string, language: Language): Wording {
  const say = wordsIn(language).of("notices");
  return { title, body: say(`${type}Entrant`), open: say("openLeague") };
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
  audience: Audience,
  quote: (text: string) => string,
): Wording {
  const say = wordsIn(audience.language).of("notices");
  const items = entries.map(({ snapshot, link, waiting, news, earlier }) => {
    const words = (about: Told): Wording => wordingOf(about, snapshot, audience, quote);
    const lines = [words({ type: "greeting", player: NO_SEAT }).title];
    if (waiting) {
      const { player, invited, turn } = waiting;
      const isCalled = invited || turn.includes(player);
      lines.push(isCalled ? words({ type: invited ? "challenge" : "turn", player }).body : say("answer"));
    }
    if (earlier > 0) lines.push(say("earlier", { count: earlier }));
    return { text: [...lines, ...news.map((one) => words(one).body)].join("\n"), link };
  });
  const count = entries.filter(({ waiting }) => waiting).length;
  const title = count > 0 ? say("waiting", { count }) : say("digestTitle");
  return { title, subject: title, body: say("digest"), open: say("list"), items };
}

export function unsubscribeLabel(language: Language): string {
  return wordsIn(language).of("notices")("unsubscribe");
}

/** Only a notice that quotes its record needs one. */
type Told = Notice | { type: "turn" | "challenge"; player: number };

/** A notice for people to read. Everything that a player wrote goes through `quote`. */
export function wordingOf(
  notice: Told,
  { match, game }: Snapshot,
  audience: Audience,
  quote: (text: string) => string,
): Wording {
  const [{ player }, { language }] = [notice, audience];
  const records = wordsIn(language).of("records");
  const say = wordsIn(language).of("notices");
  const until = (deadline: string | null): string | null =>
    deadline && say("deadline", { time: readableTime(deadline, audience) });
  const nameOf = (seat: number): string => quote(seatName(match, seat, records));
  const gameTitle = quote(gameWording(game, language).title);
  const names = match.seats.length === 2 ? `: ${nameOf(1)} – ${nameOf(2)}` : "";

  function sentences(): (string | null)[] {
    if (notice.type === "greeting")
      return [player === NO_SEAT ? say("hostGreeting") : say("greeting", { name: nameOf(player) })];
    if (notice.type === "reminder")
      return [say("reminder", { name: nameOf(player) }), until(deadlineOf(match, player))];
    if (notice.type === "displaced") return [say("displaced")];
    if (notice.type === "challenge") {
      const challenger = challengerIn(match);
      return [
        challenger
          ? say(match.rematchOf ? "rematch" : "challenge", { name: nameOf(challenger) })
          : say("invitation"),
        until(match.deadline),
      ];
    }
    if (notice.type === "turn") {
      const call = match.phase === "playing" ? "move" : "prepare";
      return [say(call, { name: nameOf(player) }), until(deadlineOf(match, player))];
    }
    if (notice.type === "finished")
      return match.result
        ? [...ending(match.result), ...handoversInWords(match, records)]
        : [records("over")];
    if (!("record" in notice)) return [];
    const { record } = notice;
    if (record.status === "message") return [`${nameOf(record.player)}: ${quote(record.payload.text)}`];
    const name = nameOf(record.player);
    if (notice.type === "tie-offer") return [records("offersTie", { name })];
    return [say(notice.type === "rematch" ? "rematch" : "undo", { name })];
  }

  function ending(result: Result): (string | null)[] {
    const { reason } = result;
    const verdict = `${verdictInWords(match, result, nameOf, wordsIn(language).of("wording"))}.`;
    if (reason === "cancelled") return [declinerOf(match, result) ? verdict : records("cancelled")];
    const seated = allSeats(match).map((seat) => seatName(match, seat, records));
    const own = endingWords(gameWording(game, language), result, seated);
    const cause = own && reason === "rules" ? null : causeInWords(result, nameOf, records);
    // Alone, or in a tie that everyone agreed to, the cause says it all.
    const isPlain =
      !result.winner && (seated.length === 1 || (reason === "agreed" && firstPlaced(result).length === 0));
    return [cause, own && quote(own), isPlain ? null : verdict];
  }

  return { title: gameTitle + names, body: sentences().filter(Boolean).join(" "), open: say("open") };
}

export function nameAt({ players, labels }: Match, seat: number): string | undefined {
  return players.find(({ player }) => player === seat)?.name ?? labels[seat - 1]?.name;
}

/** Whoever offered a rematch, or else the creator's seat. It is 0 if the creator doesn't play, as in a league. */
export function challengerIn({ seats, players, rematchOf }: Match): number {
  if (rematchOf) return players.find(({ kind }) => kind !== "computer")?.player ?? 0;
  return seats.indexOf("me") + 1;
}

/** With no zone it is in UTC, since a channel has readers in any. */
function readableTime(date: string, { language, timeZone }: Audience): string {
  if (!timeZone || !isTimeZone(timeZone)) return `${date.slice(0, 10)} ${date.slice(11, 16)} UTC`;
  return new Date(date).toLocaleString(language, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZone,
    timeZoneName: "short",
  });
}
