import * as z from "zod";
import type { Flaw } from "../game.ts";
import { across, implied } from "../helpers/fields.ts";
import { onDemand } from "../helpers/on-demand.ts";
import { DIRECTIONS, type Game2048Options } from "./rules.ts";

// Beyond anything play can reach (2^37 on 6×6), yet every later tile and score stays an exact number.
const MAX_TILE = 2 ** 40;
const MAX_SCORE = 10 ** 15;

const size = z.int().min(3).max(6);
const whole = z.int().min(0);

function sizeOfCells({ cells }: Record<string, unknown>): number | undefined {
  return Array.isArray(cells) ? size.safeParse(Math.sqrt(cells.length)).data : undefined;
}

function isTile(value: number): boolean {
  return value >= 2 && 2 ** Math.round(Math.log2(value)) === value;
}

function findFlaw({ size, cells, score }: Game2048Options): Flaw | null {
  if (!cells)
    return score === 0 ? null : { path: "score", message: "A score needs a position: give `cells` too." };
  if (cells.length !== size * size) {
    return {
      path: "cells",
      message: `A board of size ${size} has ${size * size} cells, not ${cells.length}.`,
    };
  }
  const odd = cells.findIndex((value) => value !== 0 && !isTile(value));
  if (odd >= 0) {
    return {
      path: `cells.${odd}`,
      message: `${cells[odd]} is not a tile: use 2, 4, 8 and so on, or 0 for an empty cell.`,
    };
  }
  return cells.some(isTile) ? null : { path: "cells", message: "The board needs at least one tile." };
}

export const game2048Schemas = onDemand({
  options: () =>
    z.preprocess(
      implied("size", sizeOfCells),
      z
        .strictObject({
          size: size.default(4).describe("Cells along a side. Follows from `cells` if those are given."),
          cells: z
            .array(whole.max(MAX_TILE))
            .max(36)
            .optional()
            .describe(
              "A position to start from, row by row, with 0 for an empty cell. No opening tiles are added.",
            ),
          score: whole
            .max(MAX_SCORE)
            .default(0)
            .describe("The score so far in the position that `cells` gives."),
        })
        .check(across(findFlaw))
        .meta({ examples: [{ size: 5 }, { cells: [2, 2, 0, 0, 4, 0, 0, 0, 8], score: 20 }] }),
    ),
  move: () =>
    z
      .strictObject({ direction: z.enum(DIRECTIONS).describe("Where the tiles slide.") })
      .meta({ examples: [{ direction: "left" }] }),
  draw: () =>
    z.strictObject({
      cell: whole.describe("The cell that gets the new tile, counted row by row from 0."),
      value: z.literal([2, 4]).describe("The new tile."),
    }),
  state: () =>
    z.strictObject({
      size: size.describe("Cells along a side."),
      cells: z.array(whole).describe("The tiles, row by row, with 0 for an empty cell."),
      score: whole.describe("The sum of every tile made by a merge."),
    }),
});
