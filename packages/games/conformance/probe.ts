import canonicalize from "canonicalize";
import type { ZodType } from "zod";
import * as z from "zod";
import { seededRandom } from "../helpers/chance.ts";
import type { Random } from "../rules.ts";

const SHOWN_CHARACTERS = 500;

/** A promise of the `Game` interface that the game under test didn't keep. */
export class BrokenPromise extends Error {}

export function insist(kept: unknown, complaint: string): asserts kept {
  if (!kept) throw new BrokenPromise(complaint);
}

/** Equal for equal JSON values, whatever the order of their keys. */
export function identity(value: unknown): string {
  return canonicalize(value) ?? "undefined";
}

export function show(value: unknown): string {
  const text = JSON.stringify(value) ?? "undefined";
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

/** Names the first thing in a value that JSON would lose or change. */
function findNonJson(value: unknown, path: string, within: unknown[] = []): string | null {
  if (value === null || typeof value === "string" || typeof value === "boolean") return null;
  if (typeof value === "number") return Number.isFinite(value) ? null : `${path} is ${value}`;
  if (value === undefined) return `${path} is undefined`;
  if (typeof value !== "object") return `${path} is a ${typeof value}`;
  if (within.includes(value)) return `${path} contains itself`;
  const plain = Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!plain) return `${path} is a ${value.constructor.name}`;
  const fields = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(value).filter(([, field]) => field !== undefined);
  for (const [key, field] of fields) {
    const found = findNonJson(field, `${path}.${key}`, [...within, value]);
    if (found) return found;
  }
  return null;
}

export function insistJson(name: string, value: unknown): void {
  const found = findNonJson(value, "value");
  insist(!found, `${name} must give plain JSON, but ${found}.`);
}

export function insistFits<Value>(name: string, schema: ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new BrokenPromise(
    `${name} must fit its schema, but ${show(value)} doesn't:\n${z.prettifyError(parsed.error)}`,
  );
}

function strictRandom(seed: number): Random {
  const random = seededRandom(seed);
  return (bound) => {
    insist(
      Number.isInteger(bound) && bound >= 1 && bound <= 2 ** 32,
      `random needs a whole bound from 1 to 2^32, not ${bound}.`,
    );
    return random(bound);
  };
}

/**
 * Calls a method twice, each time on a copy of `input` that has been through JSON and with the same chance,
 * and insists on what holds for them all: no throw, no mutation, a plain answer, and the same answer.
 */
export function probe<Input, Answer>(
  name: string,
  input: Input,
  call: (input: Input, random: Random) => Answer,
  seed = 0,
): Answer {
  const sent = JSON.stringify(input);
  const once = (): Answer => {
    const copy: Input = JSON.parse(sent);
    let answer: Answer;
    try {
      answer = call(copy, strictRandom(seed));
    } catch (cause) {
      throw cause instanceof BrokenPromise
        ? cause
        : new BrokenPromise(`${name} must not throw, but threw ${cause}.`, { cause });
    }
    insist(JSON.stringify(copy) === sent, `${name} must leave its arguments unchanged.`);
    insistJson(name, answer);
    return answer;
  };
  const first = identity(once());
  const answer = once();
  insist(
    identity(answer) === first,
    `${name} must give the same answer to the same arguments. Take all chance from \`random\`.`,
  );
  return answer;
}
