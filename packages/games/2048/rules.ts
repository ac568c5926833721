import type { Outcome, Random, Rules } from "../rules.ts";

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Game2048Options {
  size: number;
  cells?: number[];
  score: number;
}

export interface Game2048State {
  size: number;
  /** Row by row. 0 is empty. */
  cells: number[];
  score: number;
}

export interface Game2048Move {
  direction: Direction;
}

export interface Game2048Draw {
  cell: number;
  value: number;
}

/** Where one tile goes in a move. A tile that stays has `from` equal to `to`. */
export interface TileSlide {
  from: number;
  to: number;
  /** Its value before the move. */
  value: number;
  /** True for both tiles of a merge. */
  merged: boolean;
}

/** The tile that makes the player the winner. */
export function goalTile(size: number): number {
  return size === 3 ? 512 : 2048;
}

/** The cell of a row or column that lies `depth` cells from the edge the tiles slide to. */
export function cellAt(size: number, direction: Direction, line: number, depth: number): number {
  const along = direction === "up" || direction === "left" ? depth : size - 1 - depth;
  return direction === "up" || direction === "down" ? along * size + line : line * size + along;
}

/** Every tile's path in a move, for the rules and for animation. */
export function traceSlide({ size, cells }: Game2048State, direction: Direction): TileSlide[] {
  const slides: TileSlide[] = [];
  for (let line = 0; line < size; line++) {
    let ahead: TileSlide | undefined;
    for (let depth = 0, filled = 0; depth < size; depth++) {
      const from = cellAt(size, direction, line, depth);
      const value = cells[from];
      if (!value) continue;
      if (ahead?.value === value && !ahead.merged) {
        ahead.merged = true;
        slides.push({ ...ahead, from });
      } else {
        ahead = { from, to: cellAt(size, direction, line, filled++), value, merged: false };
        slides.push(ahead);
      }
    }
  }
  return slides;
}

function slide(state: Game2048State, direction: Direction): Game2048State {
  const cells = state.cells.map(() => 0);
  let { score } = state;
  for (const { to, value, merged } of traceSlide(state, direction)) {
    cells[to] = merged ? 2 * value : value;
    if (merged) score += value;
  }
  return { size: state.size, cells, score };
}

function canSlide(state: Game2048State, direction: Direction): boolean {
  return traceSlide(state, direction).some(({ from, to }) => from !== to);
}

// The order of these two draws is a stored format: see docs/games.md.
function drawTile({ cells }: Game2048State, random: Random): Game2048Draw {
  const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
  const cell = empty[random(empty.length)] ?? 0;
  return { cell, value: random(10) === 0 ? 4 : 2 };
}

function withTile(state: Game2048State, { cell, value }: Game2048Draw): Game2048State {
  return { ...state, cells: state.cells.with(cell, value) };
}

function standing({ size, cells, score }: Game2048State): Outcome {
  return { winner: Math.max(...cells) >= goalTile(size) ? 1 : null, scores: [score] };
}

export const game2048Rules: Rules<Game2048Options, Game2048State, Game2048Move, object, Game2048Draw> & {
  type: "2048";
} = {
  type: "2048",

  open({ options: { size, cells, score } }, random) {
    if (cells) return { size, cells: [...cells], score };
    const empty = { size, cells: new Array<number>(size * size).fill(0), score: 0 };
    const single = withTile(empty, drawTile(empty, random));
    return withTile(single, drawTile(single, random));
  },

  moves: ({ state }) =>
    DIRECTIONS.filter((direction) => canSlide(state, direction)).map((direction) => ({ direction })),

  illegalMove: ({ state }, { direction }) =>
    canSlide(state, direction) ? null : `No tile can move ${direction}.`,

  draw: ({ state }, { direction }, random) => drawTile(slide(state, direction), random),

  apply({ state }, { direction }, draw) {
    const slid = slide(state, direction);
    return draw ? withTile(slid, draw) : slid;
  },

  outcome: ({ state }) =>
    DIRECTIONS.some((direction) => canSlide(state, direction)) ? null : standing(state),

  standing: ({ state }) => standing(state),
};
