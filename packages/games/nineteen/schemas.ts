import * as z from "zod";
import type { Flaw } from "../game.ts";
import { across, firstField } from "../helpers/fields.ts";
import { onDemand } from "../helpers/on-demand.ts";
import { liveNumbers, MAX_CELLS, type NineteenOptions } from "./rules.ts";

export const MAX_SEATS = 3;
const MAX_COUNT = 10 ** 9;

const whole = z.int().min(0);
const width = z.int().min(4).max(20);
const cells = z.array(whole).min(1).max(MAX_CELLS);

function findFlaw({ sum, deal, cells, scores, appends }: NineteenOptions): Flaw | null {
  if (deal === "classic" && sum !== 10) {
    return { path: "deal", message: `The classic deal is for a sum of 10, not ${sum}.` };
  }
  if (!cells) {
    const path = scores ? "scores" : appends === undefined ? null : "appends";
    return path && { path, message: `\`${path}\` needs a position: give \`cells\` too.` };
  }
  const large = cells.findIndex((number) => number >= sum);
  if (large >= 0) {
    const message = `With a sum of ${sum}, a cell holds 1 to ${sum - 1}, or 0 if it is crossed out, not ${cells[large]}.`;
    return { path: `cells.${large}`, message };
  }
  if (liveNumbers(cells).length > 0) return null;
  return { path: "cells", message: "The board needs at least one number that isn't crossed out." };
}

export const nineteenSchemas = onDemand({
  options: () =>
    z
      .strictObject({
        width: width.default(9).describe("Cells in a row."),
        level: z
          .enum(["easy", "medium", "hard"])
          .default("medium")
          .describe(
            "Which numbers a random deal uses: the two outermost pairs that make the sum, three, or all.",
          ),
        sum: z.int().min(4).max(30).default(10).describe("What two unequal numbers must add up to."),
        append: z
          .enum(["stuck", "any"])
          .default("stuck")
          .describe("When a player may append: only when no pair is left, or at any turn."),
        deal: z
          .enum(["random", "classic"])
          .default("random")
          .describe("Three random rows, or the digits of 1 to 19 without 10 (for a sum of 10 only)."),
        first: firstField(MAX_SEATS, 1),
        cells: cells
          .optional()
          .describe("A position to start from instead of a deal, row by row, with 0 for a crossed cell."),
        scores: z
          .array(whole.max(MAX_COUNT))
          .min(1)
          .max(MAX_SEATS)
          .optional()
          .describe("By seat, the scores so far in the position that `cells` gives. All 0 if left out."),
        appends: whole
          .max(MAX_COUNT)
          .optional()
          .describe("The appends so far in the position that `cells` gives. 0 if left out."),
      })
      .check(across(findFlaw))
      .meta({ examples: [{ deal: "classic" }, { width: 6, level: "hard", append: "any" }] }),
  move: () =>
    z
      .union(
        [
          z.strictObject({
            pair: z
              .tuple([whole, whole])
              .describe("Two cells to cross out, counted row by row from 0, in either order."),
          }),
          z.strictObject({
            append: z.literal(true).describe("Copies every live number to the end of the board."),
          }),
        ],
        { error: 'Expected {"pair": [i, j]} with two cell numbers from 0, or {"append": true}.' },
      )
      .meta({ examples: [{ pair: [0, 9] }, { append: true }] }),
  state: () =>
    z.strictObject({
      width: width.describe("Cells in a row."),
      cells: cells.describe("Every written cell, row by row, with 0 for a crossed one."),
      scores: z.array(whole).describe("By seat, the sum of the numbers it crossed out."),
      appends: whole.describe("How many appends there have been."),
      overflowed: z
        .literal(true)
        .optional()
        .describe("Present once an append that would pass 10,000 cells has ended the game."),
    }),
});
