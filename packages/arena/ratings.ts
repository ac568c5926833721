import { inverse, Matrix } from "ml-matrix";

/*
 * Bradley–Terry ratings by maximum likelihood, with a tie as half a win. The matches of a set share a deal and so
 * aren't independent: the intervals come from how whole sets vary about the fit, by the sandwich estimator.
 */

const ELO_PER_LOGIT = 400 / Math.LN10;
const Z_95 = 1.959964;
const MOST_STEPS = 100;
const CLOSE_ENOUGH = 1e-9;

/** Two players by index, and the first one's score: 1, ½ or 0. */
export type Meeting = [one: number, other: number, score: number];

export interface Rating {
  elo: number;
  low: number;
  high: number;
}

/** A set's meetings, and how many sets went just that way. */
export interface SetKind {
  meetings: Meeting[];
  count: number;
}

/** By player, centred on 0, with 95% intervals. */
export function rate(players: number, sets: SetKind[]): Rating[] {
  const scored = scoresOf(players, sets);
  const strengths = strengthsFrom(scored);
  const bread = inverse(informationAt(strengths, scored));
  const variances = bread.mmul(varianceAt(strengths, sets)).mmul(bread).diag();
  return strengths.map((strength, player) => {
    const [elo, margin] = [
      strength * ELO_PER_LOGIT,
      Z_95 * Math.sqrt(variances[player] ?? 0) * ELO_PER_LOGIT,
    ];
    return { elo, low: elo - margin, high: elo + margin };
  });
}

/** What each row took from each column. A pair in which one took nothing gets a share of a tie, to keep it finite. */
function scoresOf(players: number, sets: SetKind[]): Matrix {
  const scored = Matrix.zeros(players, players);
  for (const { meetings, count } of sets) {
    for (const [one, other, score] of meetings) {
      addTo(scored, one, other, count * score);
      addTo(scored, other, one, count * (1 - score));
    }
  }
  for (const [one, other] of pairsOf(players)) {
    if (scored.get(one, other) > 0 && scored.get(other, one) > 0) continue;
    addTo(scored, one, other, 0.5 / (players - 1));
    addTo(scored, other, one, 0.5 / (players - 1));
  }
  return scored;
}

/** Newton's method, in steps of at most one logit. */
function strengthsFrom(scored: Matrix): number[] {
  let strengths: number[] = Array(scored.rows).fill(0);
  for (let steps = 0, longest = 1; steps < MOST_STEPS && longest > CLOSE_ENOUGH; steps++) {
    const surplus = Matrix.zeros(scored.rows, 1);
    for (const [one, other] of pairsOf(scored.rows)) {
      const [won, lost] = [scored.get(one, other), scored.get(other, one)];
      passOn(surplus, one, other, won - (won + lost) * expected(strengths, one, other));
    }
    const step = inverse(informationAt(strengths, scored)).mmul(surplus).to1DArray();
    longest = Math.max(...step.map(Math.abs));
    strengths = strengths.map((strength, player) => strength + (step[player] ?? 0) / Math.max(1, longest));
  }
  return strengths;
}

/** Only differences show in results. The ones that it starts from pin the mean, and change nothing else. */
function informationAt(strengths: number[], scored: Matrix): Matrix {
  const information = Matrix.ones(scored.rows, scored.rows);
  for (const [one, other] of pairsOf(scored.rows)) {
    const chance = expected(strengths, one, other);
    link(information, one, other, (scored.get(one, other) + scored.get(other, one)) * chance * (1 - chance));
  }
  return information;
}

/** Of the players' totals, from how far each set was from what the ratings expect. */
function varianceAt(strengths: number[], sets: SetKind[]): Matrix {
  const players = strengths.length;
  const variance = Matrix.zeros(players, players);
  let [total, seats] = [0, 2];
  for (const { meetings, count } of sets) {
    const surplus = Matrix.zeros(players, 1);
    for (const [one, other, score] of meetings)
      passOn(surplus, one, other, score - expected(strengths, one, other));
    const present = new Set(meetings.flatMap((meeting) => meeting.slice(0, 2)));
    for (const row of present)
      for (const column of present)
        addTo(variance, row, column, count * surplus.get(row, 0) * surplus.get(column, 0));
    total += count;
    seats = Math.max(seats, present.size);
  }
  // The fit has used up some of the sets' freedom.
  const used = (players - 1) / (seats - 1);
  variance.mul(total / Math.max(1, total - used));
  // A few sets may agree by luck, so each player also gets the variance of up to two sets between equals.
  const ofOneSet = (seats * (seats ** 2 - 1)) / 12;
  const unseen = ofOneSet * Math.min(2, (seats - 1) / 2) * (1 + used / Math.max(1, total));
  for (const [one, other] of pairsOf(players)) link(variance, one, other, unseen / (players - 1));
  return variance;
}

function expected(strengths: number[], one: number, other: number): number {
  return 1 / (1 + Math.exp((strengths[other] ?? 0) - (strengths[one] ?? 0)));
}

function* pairsOf(players: number): Generator<[number, number]> {
  for (let one = 0; one < players; one++) for (let other = 0; other < one; other++) yield [one, other];
}

function passOn(column: Matrix, one: number, other: number, amount: number): void {
  addTo(column, one, 0, amount);
  addTo(column, other, 0, -amount);
}

/** Adds the variance of an amount that one gains and the other loses. */
function link(matrix: Matrix, one: number, other: number, amount: number): void {
  addTo(matrix, one, one, amount);
  addTo(matrix, other, other, amount);
  addTo(matrix, one, other, -amount);
  addTo(matrix, other, one, -amount);
}

function addTo(matrix: Matrix, row: number, column: number, amount: number): void {
  matrix.set(row, column, matrix.get(row, column) + amount);
}
