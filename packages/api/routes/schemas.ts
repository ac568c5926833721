import * as z from "zod";
import { count, isBlank, LIMITS } from "../../match/index.ts";

/** Counts characters as people do in any script, not in UTF-16 units. */
function text(maxLength: number): z.ZodString {
  return z
    .string()
    .refine((value) => [...value].length <= maxLength, `Too long: use at most ${maxLength} characters`)
    .meta({ maxLength });
}

function tidyName(name: string): string | undefined {
  return isBlank(name) ? undefined : name.replace(/\s+/g, " ").trim();
}

function tidied(value: unknown): unknown {
  return typeof value === "string" ? tidyName(value) : value;
}

/** One line that can't be left out, tidied as a name is. */
export function lineSchema(maxLength: number): z.ZodType<string> {
  return z.preprocess(
    (value) => (value === undefined ? value : (tidied(value) ?? "")),
    text(maxLength)
      .min(1, "It can't be empty")
      .refine((value) => !/\p{Cc}/u.test(value), "It can't hold control characters"),
  );
}

export const typeSchema = z
  .preprocess((value) => (typeof value === "number" ? String(value) : value), z.string())
  .describe("A type from `GET /games`, or `x-` and a name for a game that only its clients know.");

export const nameSchema = z
  .preprocess(
    tidied,
    text(LIMITS.nameLength)
      .refine((value) => !/\p{Cc}/u.test(value), "A name can't hold control characters")
      .optional(),
  )
  .optional()
  .describe("Shown to everyone who has the match's link.");

export const messageSchema = text(LIMITS.messageLength).refine(
  (value) => !isBlank(value),
  "A message can't be empty",
);

export const kindSchema = z.enum(["human", "bot"]).optional().describe("`human` by default.");

export const afterSchema = count
  .optional()
  .describe(
    "The `last` that you saw. It makes a retry safe, and the answer `stale` if a move or undo came since.",
  );

/** What an `after` can be refused with. */
export const UNSEEN = ["ahead-of-log", "stale"] as const;

export const waitSchema = z.coerce
  .number()
  .min(0)
  .default(0)
  .describe("Seconds to hold the answer, clamped to the server's `maxWait`.");

export const noFields = z.strictObject({});

export const SECRET_KEY =
  "Its `Idempotency-Key` stands in for a credential: it must be random, secret and at least 20 characters long.";

export function lowerCase(value: unknown): unknown {
  return typeof value === "string" ? value.toLowerCase() : value;
}
