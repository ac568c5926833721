/** One line of the report: how often something happened. */
export interface Figure {
  name: string;
  hits: number;
  of: number;
  /** The share it should reach, if there is one. */
  target?: number;
}

export interface Findings {
  figures: Figure[];
  notes: string[];
}

export interface Part {
  /** How many matches make a figure, unless the caller says otherwise. */
  matches: number;
  /** How many times it plays that many. */
  series: number;
  /** Calls `played` after each match. */
  run(seeds: number[], played: () => void): Findings | Promise<Findings>;
}

/** 1 for a win, and a half for a tie. */
export function pointsOf(seat: number, outcome: { winner: number | null }): number {
  return outcome.winner === null ? 0.5 : Number(outcome.winner === seat);
}

/** Times work by the process's CPU time, which other load on the machine barely changes. */
export class Stopwatch {
  readonly #laps: number[] = [];

  readonly time = <Result>(work: () => Result): Result => {
    const start = process.cpuUsage();
    const result = work();
    const { user, system } = process.cpuUsage(start);
    this.#laps.push((user + system) / 1000);
    return result;
  };

  summary(unit: string): string {
    const laps = this.#laps.toSorted((one, other) => one - other);
    const mean = laps.reduce((sum, lap) => sum + lap, 0) / laps.length;
    const at = (share: number): string => (laps[Math.ceil(share * laps.length) - 1] ?? 0).toFixed(1);
    return `ms a ${unit}: mean ${mean.toFixed(2)}, median ${at(0.5)}, 99th percentile ${at(0.99)}, most ${at(1)} (of ${laps.length})`;
  }
}

/** Wilson's 95% interval for a share. With ties among the points, it is wider than it need be. */
function interval({ hits, of }: Figure): [number, number] {
  const z = 1.96;
  const centre = hits + (z * z) / 2;
  const spread = z * Math.sqrt((hits * (of - hits)) / of + (z * z) / 4);
  return [Math.max(0, centre - spread) / (of + z * z), (centre + spread) / (of + z * z)];
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function describeFigure(figure: Figure): string {
  const { name, hits, of, target } = figure;
  const verdict = target ? `; target ${percent(target)} ${hits / of >= target ? "met" : "MISSED"}` : "";
  return `${name}: ${percent(hits / of)} (${hits} of ${of}; 95% interval ${interval(figure).map(percent).join(" to ")})${verdict}`;
}
