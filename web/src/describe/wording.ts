import type { Match } from "../../../packages/match/index.ts";
import { firstPlaced, seatName, winnersOf } from "../../../packages/match/index.ts";
import { wordsOf } from "../platform/i18n.ts";

export const say = wordsOf("records");

const t = wordsOf("wording");

/** As much of a match as says who plays and how it stands. */
export type Standing = Pick<Match, "seats" | "players" | "labels" | "phase" | "turn" | "result"> & {
  league?: string | null | undefined;
};

export function nameOf(match: Standing, seat: number): string {
  return seatName(match, seat, say);
}

export function placeInWords(place: number): string {
  return t("placed", { place });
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
    if (winners.length > 0) return isFirst ? t("youWon") : say("won", { names, count: names.length });
    // Whoever gave up has no part in the others' draw.
    if (firsts.length > 1) return isFirst ? t("agreed") : t("agreedBy", { names });
    if (!winner && places && places.length > 1) return t("agreed");
    if (match.league && reason === "cancelled" && !by) return t("ruled");
    return reason === "cancelled" || reason === "agreed"
      ? t(reason)
      : match.seats.length > 1
        ? say("won", { names: [], count: 0 })
        : t("over");
  }
  if (match.phase === "joining") return you && `${match.seats}` === "me,invite" ? t("friend") : t("joining");
  const playing = match.phase === "playing";
  if (you && turn.includes(you)) return playing ? t("yourTurn") : t("place");
  const names = turn.map((seat) => nameOf(match, seat));
  return names.length > 0 ? t(playing ? "toMove" : "toPlace", { names, count: names.length }) : "…";
}
