import type { Match } from "../../../packages/match/index.ts";
import { nameInWords, seatName, verdictInWords } from "../../../packages/match/index.ts";
import { wordsOf } from "../platform/i18n.ts";
import { rulings } from "../saved/rulings.ts";

export const say = wordsOf("records");

const t = wordsOf("wording");

/** As much of a match as says who plays and how it stands. */
export type Standing = Pick<
  Match,
  "seats" | "players" | "labels" | "phase" | "turn" | "result" | "challenged"
> & {
  league?: string | null | undefined;
};

export function nameOf(match: Standing, seat: number): string {
  return seatName(match, seat, say);
}

export function creatorOf({ creator }: Pick<Match, "creator">): string {
  return nameInWords(creator, say);
}

export function placeInWords(place: number): string {
  return t("placed", { place });
}

/** How a match stands, for someone who holds these seats. */
export function headline(match: Standing, held: number[], turn: number[] = match.turn): string {
  const you = held.length === 1 ? held[0] : undefined;
  if (match.result) return verdictInWords(match, match.result, (seat) => nameOf(match, seat), t, you);
  if (match.phase === "joining" && you && match.challenged?.length) return t("sent");
  if (match.phase === "joining") return you && `${match.seats}` === "me,invite" ? t("friend") : t("joining");
  const playing = match.phase === "playing";
  if (you && turn.includes(you)) return playing ? t("yourTurn") : t("place");
  const names = turn.map((seat) => nameOf(match, seat));
  return names.length > 0 ? t(playing ? "toMove" : "toPlace", { names, count: names.length }) : "…";
}

/** What a league's host has decided in place of the match's own result, if anything. */
export function rulingOn(match: Standing & { id: string }, held: number[]): string | undefined {
  const ruled = match.league && rulings.value[match.id];
  if (!ruled) return undefined;
  if (!ruled.winner) return t(ruled.bothLose ? "ruledLost" : "ruledTie");
  return `${held}` === `${ruled.winner}`
    ? t("ruledYours")
    : t("ruledFor", { name: nameOf(match, ruled.winner) });
}
