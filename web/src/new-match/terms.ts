import type { NewMatch } from "../../../packages/client/types.ts";
import type { Level } from "../../../packages/games/game.ts";
import type { GameInfo, Seat } from "../../../packages/match/index.ts";
import { say } from "../describe/wording.ts";
import { load, save } from "../platform/storage.ts";
import { type ClockTerms, clockOf } from "./clock.ts";

export type Opponent = "alone" | "friend" | "computer" | "device" | "anyone" | "computers";

/** What a player chooses for a new match. It is remembered for each game. */
export interface Terms extends ClockTerms {
  opponent: Opponent;
  /** How many seats there are, unless playing alone. */
  players: number;
  level: Level;
  options: object;
}

export function defaultTerms({ players: { min }, levels, translation }: GameInfo): Terms {
  return {
    opponent: min > 1 ? "friend" : "alone",
    players: Math.max(min, 2),
    level: levels.includes("medium") ? "medium" : (levels[0] ?? "easy"),
    secondsPerMove: 0,
    secondsInReserve: 0,
    options: translation.defaults ?? {},
  };
}

export function rememberedTerms(offer: GameInfo): Terms {
  const usual = defaultTerms(offer);
  const terms = { ...usual, ...load<Terms>(`terms:${offer.type}`) };
  // A server's own game may have lost a level since.
  return offer.levels.includes(terms.level) ? terms : { ...terms, level: usual.level };
}

export function rememberTerms({ type }: GameInfo, terms: Terms): void {
  save(`terms:${type}`, terms);
}

export function opponentsOf({ players, levels }: GameInfo): Opponent[] {
  const rivals: Opponent[] =
    levels.length > 0
      ? ["friend", "computer", "device", "anyone", "computers"]
      : ["friend", "device", "anyone"];
  return [...(players.min === 1 ? ["alone" as const] : []), ...(players.max > 1 ? rivals : [])];
}

export function hasClock({ opponent }: Terms): boolean {
  return opponent === "friend" || opponent === "anyone";
}

export function seatCount({ opponent, players }: Terms): number {
  return opponent === "alone" ? 1 : players;
}

export function newMatch(type: string, terms: Terms): NewMatch {
  const { opponent, level, secondsPerMove } = terms;
  // Terms remembered from a larger match may give the first move to a seat that this one lacks.
  const first = "first" in terms.options && Number(terms.options.first) > seatCount(terms) && { first: 1 };
  const options = { ...terms.options, ...first };
  const computer: Seat = `computer:${level}`;
  const rival = (
    { alone: "me", device: "me", friend: "invite", anyone: "open", computer, computers: computer } as const
  )[opponent];
  const seats = Array.from({ length: seatCount(terms) }, (_, index) => {
    if (index === 0) return opponent === "computers" ? computer : "me";
    return rival === "me" ? { seat: rival, name: say("player", { seat: index + 1 }) } : rival;
  });
  return { type, options, seats, clock: hasClock(terms) && secondsPerMove ? clockOf(terms) : undefined };
}
