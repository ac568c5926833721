import type { ZodType } from "zod";
import * as z from "zod";
import type { Flaw } from "../game.ts";

type First = number | "random";

/** The `first` option of a game with at most `seats` seats. */
export function firstField(seats: number, byDefault: First): ZodType<First> {
  const error = `Expected a seat from 1 to ${seats}, or "random".`;
  return z
    .union([z.int().min(1, error).max(seats, error), z.literal("random")], { error })
    .default(byDefault)
    .describe('The seat that moves first, or "random" to draw one at the deal.');
}

/** A check across fields. It runs only once each field is sound, so one mistake gives one message. */
export function across<Value>(findFlaw: (value: Value) => Flaw | null): z.core.$ZodCheck<Value> {
  return z.superRefine(
    (value: Value, context) => {
      const flaw = findFlaw(value);
      if (!flaw) return;
      const path = flaw.path.split(".").map((key) => (/^\d+$/.test(key) ? Number(key) : key));
      context.addIssue({ code: "custom", path, message: flaw.message });
    },
    { when: ({ issues }) => issues.length === 0 },
  );
}

/** A step before parsing that fills in `field`, if it was left out, with what the other fields imply. */
export function implied(
  field: string,
  infer: (sent: Record<string, unknown>) => number | undefined,
): (sent: unknown) => unknown {
  return (sent) => {
    if (typeof sent !== "object" || sent === null || Array.isArray(sent)) return sent;
    const fields: Record<string, unknown> = { ...sent };
    fields[field] = fields[field] === undefined ? infer(fields) : fields[field];
    return fields;
  };
}
