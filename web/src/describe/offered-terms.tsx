import type { ComponentChildren } from "preact";
import { allSeats, firstOf, isComputer, type Match } from "../../../packages/match/index.ts";
import { describeOptions } from "../games/words.ts";
import { wordsOf } from "../platform/i18n.ts";
import { formatDate } from "../platform/time.ts";
import { describeClock } from "./terms.ts";
import { nameOf, type Standing } from "./wording.ts";

const t = wordsOf("terms");

export type Offer = Standing & Pick<Match, "type" | "options" | "clock" | "deadline" | "ply">;

/** All that someone would want to know before taking a seat. `seat` is the reader's, if that is known. */
export function OfferedTerms({ match, seat }: { match: Offer; seat: number | undefined }): ComponentChildren {
  const { type, options, seats, players, labels, clock, deadline } = match;
  const holderOf = (one: number): Match["labels"][number] =>
    players.find(({ player }) => player === one) ?? labels[one - 1] ?? {};
  const isKnown = (one: number): boolean => !!holderOf(one).name || isComputer(match, one);
  const names = allSeats(match)
    .filter((other) => other !== seat && isKnown(other))
    .map((other) =>
      holderOf(other).kind === "bot" ? t("bot", { name: nameOf(match, other) }) : nameOf(match, other),
    );

  function opener(): string {
    const first = firstOf(options, seats.length) ?? 1;
    if (first === "random") return t("byLot");
    if (first === seat) return t("youFirst");
    return isKnown(first) || seats.length > 2 ? t("first", { name: nameOf(match, first) }) : t("rivalFirst");
  }
  const terms = [
    describeOptions(type, options),
    t(names.length === 0 ? "players" : seat ? "against" : "between", { count: seats.length, names }),
    match.ply === 0 && opener(),
    describeClock(clock),
    match.phase === "joining" &&
      deadline &&
      t(match.league ? "forfeitBy" : "joinBy", { date: formatDate(deadline) }),
  ];
  return <ul class="terms">{terms.map((term) => term && <li key={term}>{term}</li>)}</ul>;
}
