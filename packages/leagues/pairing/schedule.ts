import type { Entrant } from "../../match/index.ts";

/** Entrants by seat. A bye has one. */
export type Pair = number[];

interface Member {
  entrant: number;
  /** Its group's index, and its own in that group. */
  group: number;
  index: number;
}

type Terms = { system: string; legs: number };
type Field = Pick<Entrant, "entrant" | "team">[];

/** Every round of a round robin, or of team against team. In a second leg the seats are swapped. */
export function scheduleOf({ system, legs }: Terms, entrants: Field): Pair[][] {
  const members = groupsOf(system, entrants);
  const [longer = [], shorter = []] = members.toSorted((a, b) => b.length - a.length);
  const leg = (members.length === 2 ? alongEachOther(longer, shorter) : inCircle(members.flat()))
    .map((round) => round.flatMap(([a, b]) => (a && b && a.group !== b.group ? [seated(a, b)] : [])))
    .filter((round) => round.length > 0);
  return legs === 1 ? leg : [...leg, ...leg.map((round) => round.map((pair) => pair.toReversed()))];
}

/** How many rounds that schedule has. Anyone may ask before the start, so it doesn't draw them up. */
export function roundCount({ system, legs }: Terms, entrants: Field): number {
  const sizes = groupsOf(system, entrants).map(({ length }) => length);
  if (sizes.length < 2) return 0;
  return legs * (sizes.length === 2 ? Math.max(...sizes) : entrants.length - 1 + (entrants.length % 2));
}

/** A round robin is team against team with everyone on their own. */
function groupsOf(system: string, entrants: Field): Member[][] {
  const groups = new Map<unknown, number[]>();
  for (const { entrant, team } of entrants) {
    const key = system === "teams" ? team : entrant;
    groups.set(key, [...(groups.get(key) ?? []), entrant]);
  }
  return [...groups.values()]
    .sort((a, b) => (b.length % 2) - (a.length % 2))
    .map((own, group) => own.map((entrant, index) => ({ entrant, group, index })));
}

/** Two teams need only as many rounds as the larger has members. */
function alongEachOther(longer: Member[], shorter: Member[]): (Member | undefined)[][][] {
  return longer.map((_, round) =>
    shorter.map((one, index) => [one, longer[(index + round) % longer.length]]),
  );
}

/** Two meet in the round that is the sum of their places. Whoever that leaves over meets the last, or sits out. */
function inCircle(all: Member[]): (Member | undefined)[][][] {
  const circle = all.length % 2 ? all : all.slice(0, -1);
  return circle.map((_, round) =>
    circle.flatMap((one, place) => {
      const other = (round - place + circle.length) % circle.length;
      return other < place ? [] : [[one, all[other === place ? circle.length : other]]];
    }),
  );
}

/**
 * Seats alternate along each group, which cancels out against a group of even size. They alternate from group to
 * group too, and those of odd size stand together, so nobody has one seat more than once more often than the other.
 */
function seated(a: Member, b: Member): Pair {
  const leads = ((a.group + b.group + a.index + b.index) % 2 === 1) === a.group < b.group;
  return leads ? [a.entrant, b.entrant] : [b.entrant, a.entrant];
}
