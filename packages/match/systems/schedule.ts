// The systems whose every round is known at the start.

import type { Standing } from "../league-answers.ts";
import { type Contested, isRoundDue, newestRound, type Pair, type Season, type System } from "./system.ts";
import { byPoints, tally } from "./table.ts";

interface Member {
  entrant: number;
  /** Its group's index, and its own in that group. */
  group: number;
  index: number;
}

type Groups = <One extends { team?: string | null | undefined }>(field: readonly One[]) => One[][];

/** A round robin is team against team with everyone on their own. */
export const roundRobin = meetingOtherGroups((field) => field.map((one) => [one]));

export const teams: System = {
  ...meetingOtherGroups((field) =>
    [...new Set(field.map(({ team }) => team))].map((team) => field.filter((one) => one.team === team)),
  ),
  needsTeams: true,
};

function meetingOtherGroups(groupsOf: Groups): System {
  return {
    takes: ["legs", "atOnce"],
    tieBreak: "berger",
    size({ legs = 1 }, field) {
      const [sizes, all] = [groupsOf(field).map(({ length }) => length), field.length];
      const rounds = sizes.length < 2 ? 0 : sizes.length === 2 ? Math.max(...sizes) : all - 1 + (all % 2);
      const meetings = sizes.reduce((sum, size) => sum + size * (all - size), 0) / 2;
      return { rounds: legs * rounds, fixtures: legs * meetings, byes: 0 };
    },
    isDue: isRoundDue,
    async pair({ legs, field, fixtures }) {
      const round = newestRound(fixtures) + 1;
      return (scheduleOf(groupsOf(field), legs)[round - 1] ?? []).map((entrants) => ({ round, entrants }));
    },
    table: (season) => tableOf(season, groupsOf),
  };
}

/** Whoever leaves before playing half of their fixtures counts for nobody. */
function tableOf({ firstEdition, legs, field, fixtures }: Season, groupsOf: Groups): Standing[] {
  const left = groupsOf(field).flatMap((group) =>
    group.flatMap(({ entrant, withdrawn }) => {
      if (firstEdition || !withdrawn) return [];
      const played = fixtures.filter((fixture) => wasPlayedBy(entrant, fixture)).length;
      return 2 * played < legs * (field.length - group.length) ? entrant : [];
    }),
  );
  const counted = fixtures.filter(({ entrants }) => !entrants.some((entrant) => left.includes(entrant)));
  const rows = tally(field, counted, ({ scored, theirs }) => scored * (theirs ?? 0));
  return byPoints(rows.map((row) => (left.includes(row.entrant) ? { ...row, annulled: true } : row)));
}

function wasPlayedBy(entrant: number, { entrants, result, absent }: Contested): boolean {
  if (!result || !entrants.includes(entrant) || absent?.includes(entrant)) return false;
  return result.winner === entrant || (result.reason !== "withdrawn" && result.reason !== "forfeit");
}

/** In a second leg the seats are swapped. */
export function scheduleOf(groups: { entrant: number }[][], legs: number): Pair[][] {
  const members = groups
    .toSorted((a, b) => (b.length % 2) - (a.length % 2))
    .map((own, group) => own.map(({ entrant }, index) => ({ entrant, group, index })));
  const [longer = [], shorter = []] = members.toSorted((a, b) => b.length - a.length);
  const leg = (members.length === 2 ? alongEachOther(longer, shorter) : inCircle(members.flat()))
    .map((round) => round.flatMap(([a, b]) => (a && b && a.group !== b.group ? [seated(a, b)] : [])))
    .filter((round) => round.length > 0);
  return legs === 1 ? leg : [...leg, ...leg.map((round) => round.map((pair) => pair.toReversed()))];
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
