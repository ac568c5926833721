import type { Match } from "../../../packages/match/index.ts";
import { allSeats, isComputer, otherPeople } from "../../../packages/match/index.ts";

/** True if people or bots play each other. Help from the computer would then be cheating. */
export function isBetweenPeople(match: Pick<Match, "seats" | "players">): boolean {
  return allSeats(match).some((seat) => !isComputer(match, seat) && otherPeople(match, seat).length > 0);
}

export function isHandedOver({ players }: Pick<Match, "players">, seat: number): boolean {
  return players.some(({ player, handedOver }) => player === seat && handedOver);
}
