import * as z from "zod";
import type { Flaw } from "../game.ts";
import { across, firstField, implied } from "../helpers/fields.ts";
import { onDemand } from "../helpers/on-demand.ts";
import { counted } from "../helpers/wording.ts";
import { gaps, type OnlyForwardOptions } from "./rules.ts";

const MAX_WIDTH = 16;

const width = z.int().min(1).max(MAX_WIDTH);
const height = z.int().min(4).max(32);
const rows = z.array(z.int().min(0));
const side = rows.min(1).max(MAX_WIDTH);
const pieces = z.tuple([side, side]);

function widthOfPieces(sent: Record<string, unknown>): number | undefined {
  return pieces.safeParse(sent.pieces).data?.[0].length;
}

function findFlaw({ width, height, pieces }: OnlyForwardOptions): Flaw | null {
  if (!pieces) return null;
  for (const [index, { length }] of pieces.entries()) {
    if (length === width) continue;
    const message = `The board has ${counted(width, "column")}, but seat ${index + 1} has ${counted(length, "piece")}.`;
    return { path: `pieces.${index}`, message };
  }
  const column = gaps({ height, pieces }).findIndex((gap) => gap < 0);
  if (column < 0) return null;
  return {
    path: `pieces.1.${column}`,
    message: `The pieces in column ${column} overlap or have passed each other: at height ${height}, their rows may add up to at most ${height - 2}.`,
  };
}

export const onlyForwardSchemas = onDemand({
  options: () =>
    z.preprocess(
      implied("width", widthOfPieces),
      z
        .strictObject({
          width: width.default(8).describe("Columns. Follows from `pieces` if those are given."),
          height: height
            .default(8)
            .describe("Rows. An odd height leaves a middle row that belongs to neither seat."),
          first: firstField(2, "random"),
          pieces: pieces
            .optional()
            .describe("A position to start from, as in the state. There is then no placement."),
        })
        .check(across(findFlaw))
        .meta({ examples: [{ width: 5, height: 10, first: 1 }] }),
    ),
  setup: () =>
    z
      .strictObject({
        rows: rows.describe(
          "By column, the piece's row, from your own back row (0) and below half the height.",
        ),
      })
      .meta({ examples: [{ rows: [0, 3, 1, 2, 2, 0, 3, 1] }] }),
  move: () =>
    z
      .strictObject({
        column: z.int().min(0).describe("The piece's column, counted from 0. Both seats number them alike."),
        steps: z.int().min(1).describe("How many cells to move forward."),
      })
      .meta({ examples: [{ column: 0, steps: 1 }] }),
  state: () =>
    z.strictObject({
      width: width.describe("Columns."),
      height: height.describe("Rows."),
      pieces: pieces.describe(
        "By seat, then by column: the piece's row, counted from its owner's back row (0).",
      ),
    }),
});
