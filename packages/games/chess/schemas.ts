import * as z from "zod";
import { speaker } from "../../words/say.ts";
import type { Flaw } from "../game.ts";
import { across, firstField } from "../helpers/fields.ts";
import { onDemand } from "../helpers/on-demand.ts";
import { flawOfFen } from "./fen.ts";
import type { ChessOptions } from "./rules.ts";
import translations from "./words.json" with { type: "json" };

const say = speaker("en", translations.en.words);

const square = z
  .string()
  .toLowerCase()
  .regex(/^[a-h][1-8]$/, "Expected a square from a1 to h8.");

function findFlaw({ fen }: ChessOptions): Flaw | null {
  const flaw = fen === undefined ? null : flawOfFen(fen);
  return flaw && { path: "fen", message: say(flaw.key, flaw.values) };
}

export const chessSchemas = onDemand({
  options: () =>
    z
      .strictObject({
        fen: z
          .string()
          .max(120)
          .optional()
          .describe("A position to start from. The first mover has the side that is to move in it."),
        first: firstField(2, 1),
      })
      .check(across(findFlaw))
      .meta({ examples: [{ first: "random" }, { fen: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1" }] }),
  move: () =>
    z
      .strictObject({
        from: square.describe("Where the piece stands. Castling is the king's move."),
        to: square.describe("Where it goes."),
        promotion: z.enum(["q", "r", "b", "n"]).optional().describe("What a pawn on the last rank becomes."),
      })
      .meta({ examples: [{ from: "e2", to: "e4" }] }),
  state: () =>
    z.strictObject({
      fen: z.string().describe("The position."),
      white: z.int().min(1).max(2).describe("The seat that plays White."),
      seen: z
        .array(z.string())
        .describe(
          "The positions since a pawn last moved or a piece was taken, as a FEN's first four fields.",
        ),
    }),
});
