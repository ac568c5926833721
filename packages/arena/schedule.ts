import { shuffled } from "../games/helpers/chance.ts";
import type { Random } from "../games/rules.ts";
import { scheduleOf } from "../match/systems/index.ts";

export interface Booking {
  /** Both count from 0. The matches of a set are in a row. */
  index: number;
  set: number;
  /** By seat, each player's index. */
  table: number[];
}

export interface Field {
  players: number;
  seats: number;
  matches: number;
}

/** Exactly so many matches, in sets that rotate the seats. The last set may be cut short. */
export function* bookings({ players, seats, matches }: Field, random: Random): Generator<Booking> {
  const nextRound = seats === 2 ? allPairs(players) : drawnTables(players, seats, random);
  let [index, set] = [0, 0];
  while (index < matches) {
    const tables = nextRound();
    // With few matches, it is better that every pair meets than that some play whole sets.
    const spare = matches - index - tables.length;
    const isScarce = seats === 2 && (index === 0 || spare === 0);
    for (const [at, table] of tables.entries()) {
      const size = isScarce && at >= spare ? 1 : seats;
      for (let turned = 0; turned < size && index < matches; turned++)
        yield { index: index++, set, table: [...table.slice(turned), ...table.slice(0, turned)] };
      set++;
    }
  }
}

/** In a round robin's order, so that a run which is cut short has given each about as many matches. */
function allPairs(players: number): () => number[][] {
  const field = Array.from({ length: players }, (_, entrant) => [{ entrant }]);
  const pairs = scheduleOf(field, 1).flat();
  return () => pairs;
}

/** One table at a time, of those who have played least. */
function drawnTables(players: number, seats: number, random: Random): () => number[][] {
  const field = Array.from({ length: players }, (_, player) => ({ player, sets: 0 }));
  return () => {
    const chosen = shuffled(field, random)
      .sort((a, b) => a.sets - b.sets)
      .slice(0, seats);
    for (const one of chosen) one.sets++;
    return [shuffled(chosen, random).map(({ player }) => player)];
  };
}
