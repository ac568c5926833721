import { seededRandom } from "../../games/helpers/chance.ts";
import { bookings } from "../schedule.ts";
import { Tally } from "../tally.ts";

export interface World {
  /** The true ratings. */
  elos: number[];
  matches: number;
  seats?: number;
  /** What a set's deal favours in all of its matches, three times in four. */
  luck?: "seat" | "player";
  /** With two seats, the share of the weaker one's points that come from ties. */
  ties?: number;
}

export const WORLDS: Record<string, World> = {
  "two, with no luck in the deal": { elos: [40, 0], matches: 200, ties: 0.4 },
  "two, where the deal favours a seat": { elos: [40, 0], matches: 200, luck: "seat" },
  "two, where the deal favours a player": { elos: [40, 0], matches: 200, luck: "player", ties: 0.4 },
  "two, far apart": { elos: [400, 0], matches: 200, luck: "player" },
  "two, over 20 matches": { elos: [100, 0], matches: 20, luck: "player", ties: 0.4 },
  eight: { elos: [0, 30, 60, 100, 150, 220, 300, 400], matches: 560, luck: "seat", ties: 0.2 },
  "six at tables of four": { elos: [0, 30, 60, 100, 150, 220], matches: 240, seats: 4, luck: "seat" },
};

/**
 * Runs the arena's own schedule and tally over drawn results, and gives the share of intervals that hold the truth.
 * With `inSets` false, the tally is told that every match is a set of its own.
 */
export function coverage(
  { elos, matches, seats = 2, luck, ties = 0 }: World,
  runs: number,
  inSets = true,
): number {
  const random = seededRandom(1);
  const uniform = () => (random(2 ** 30) + 0.5) / 2 ** 30;
  // Whoever is highest after Gumbel noise wins just as often as the ratings say.
  const noise = () => Array.from(elos, () => -Math.log(-Math.log(uniform())));
  const strengths = elos.map((elo) => (elo * Math.LN10) / 400);
  const mean = elos.reduce((sum, elo) => sum + elo) / elos.length;
  let covered = 0;
  for (let run = 0; run < runs; run++) {
    const tally = new Tally(elos.map((_, player) => `${player}`));
    let deal = { set: -1, noise: [] };
    for (const { index, set, table } of bookings({ players: elos.length, seats, matches }, random)) {
      if (deal.set !== set) deal = { set, noise: noise() };
      const drawn = luck && random(4) > 0 ? deal.noise : noise();
      const forms = table.map((player, seat) => strengths[player] + drawn[luck === "player" ? player : seat]);
      const tied =
        seats === 2 &&
        isTie(
          table.map((player) => strengths[player]),
          forms,
          ties,
        );
      tally.add(
        inSets ? set : index,
        table.map((player, side) => ({ player, side, rank: tied ? 0 : -forms[side] })),
      );
    }
    for (const { name, low, high } of tally.table().players)
      if (low <= elos[name] - mean && elos[name] - mean <= high) covered++;
  }
  return covered / (runs * elos.length);
}

/** The closest wins of each become ties, as many of one's as of the other's, so the expected score stays. */
function isTie([one, other]: number[], [form, otherForm]: number[], share: number): boolean {
  const logistic = (value: number) => 1 / (1 + Math.exp(-value));
  const chance = logistic(one - other);
  const drawn = logistic(otherForm - other - (form - one));
  return Math.abs(drawn - chance) < share * Math.min(chance, 1 - chance);
}
