import * as z from "zod";
import { speaker } from "../../words/say.ts";
import type { Flaw } from "../game.ts";
import { across, firstField } from "../helpers/fields.ts";
import { onDemand } from "../helpers/on-demand.ts";
import { readFen } from "./fen.ts";
import type { DraughtsOptions } from "./rules.ts";
import { KINDS, VARIANTS } from "./variants.ts";
import translations from "./words.json" with { type: "json" };

const say = speaker("en", translations.en.words);

const square = z
  .string()
  .toLowerCase()
  .regex(/^[a-j]([1-9]|10)$/, 'Expected a square named as in chess, such as "c3".');

const squares = z.string().regex(/^[.wbWB]+$/);

function findFlaw({ rules, fen }: DraughtsOptions): Flaw | null {
  const read = fen === undefined ? null : readFen(VARIANTS[rules], fen);
  return read && "key" in read ? { path: "fen", message: say(read.key, read.values) } : null;
}

export const draughtsSchemas = onDemand({
  options: () =>
    z
      .strictObject({
        rules: z.enum(KINDS).default("english").describe("International draughts is played on 10×10."),
        fen: z
          .string()
          .max(300)
          .optional()
          .describe(
            "A position to start from, as in PDN. The first mover has the side that is to move in it.",
          ),
        first: firstField(2, 1),
      })
      .check(across(findFlaw))
      .meta({ examples: [{ rules: "russian" }, { rules: "international", fen: "W:W27,K30:B1,2" }] }),
  move: () =>
    z
      .strictObject({
        path: z
          .array(square)
          .min(2)
          .max(21)
          .describe("Where the piece stands, and each square that it lands on. White's left corner is a1."),
      })
      .meta({ examples: [{ path: ["f6", "e5"] }] }),
  state: () =>
    z.strictObject({
      squares: squares.describe(
        "The dark squares in the order of their numbers: `w` or `b`, in capitals for a king, or a dot.",
      ),
      side: z.enum(["w", "b"]).describe("The side to move."),
      white: z.int().min(1).max(2).describe("The seat that plays White."),
      seen: z.array(squares).describe("The earlier `squares`, since a man last moved or a piece was taken."),
      countdowns: z
        .record(z.string(), z.int().min(0))
        .describe("By each rule that limits this ending, the plies left until it is a tie."),
    }),
});
