import type { ZodType, z } from "zod";
import type { Flaw } from "../games/game.ts";
import { invalid, LIMITS } from "../match/index.ts";

const MOST_FLAWS = 20;

/** The value as its schema reads it, or an `invalid-request` with paths that start at `root`. */
export function parseShape<Value>(schema: ZodType<Value>, value: unknown, root?: string): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const flaws = parsed.error.issues.flatMap((issue) => flawsOf(issue, root ? [root] : []));
  throw invalid(...flaws.slice(0, MOST_FLAWS));
}

function flawsOf(issue: z.core.$ZodIssue, parent: PropertyKey[]): Flaw[] {
  const path = [...parent, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({ path: [...path, key].join("."), message: "Unknown field" }));
  }
  if (issue.code === "invalid_union" && issue.message === "Invalid input" && issue.errors.length > 0) {
    // zod's own message names no cause, so report the alternative that came closest.
    const attempts = issue.errors.map((issues) => issues.flatMap((inner) => flawsOf(inner, path)));
    const depth = (flaws: Flaw[]): number => Math.max(...flaws.map((flaw) => flaw.path.length));
    return attempts.sort((a, b) => a.length - b.length || depth(b) - depth(a))[0] ?? [];
  }
  return [{ path: path.join("."), message: issue.message }];
}

/** Refuses parsed JSON that couldn't be stored and verified as it is. */
export function checkValues(value: unknown, depth = 1): void {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw invalid({ path: "", message: "The body holds a number too large to store" });
  }
  // Canonical JSON has no form for half a character, so another verifier couldn't check its commitment.
  if (typeof value === "string" && /\p{Surrogate}/u.test(value)) {
    throw invalid({
      path: "",
      message: "The body holds half of a surrogate pair, as when text is cut inside an emoji",
    });
  }
  if (typeof value !== "object" || value === null) return;
  if (depth > LIMITS.bodyDepth) {
    throw invalid({ path: "", message: `The body is nested more than ${LIMITS.bodyDepth} levels deep` });
  }
  // Parsers disagree on this key, so a stored copy could differ from what was sent.
  if (Object.hasOwn(value, "__proto__"))
    throw invalid({ path: "__proto__", message: "A field can't have this name" });
  for (const key of Object.keys(value)) checkValues(key, depth);
  for (const inner of Object.values(value)) checkValues(inner, depth + 1);
}
