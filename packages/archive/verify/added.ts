import * as z from "zod";
import { isNested, quote } from "./fault.ts";

const MOST_LISTED = 10;

/** The payload fields of a log that this release doesn't know. The format lets a later release add them. */
export class AddedFields {
  readonly #counts = new Map<string, number>();

  /** The value without them. A game's own objects stay whole, since its `version` fixes their shape. */
  strip(schema: z.core.$ZodType, value: unknown, path: string): unknown {
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) {
      return this.strip(schema.unwrap(), value, path);
    }
    if (schema instanceof z.ZodArray && Array.isArray(value)) {
      return value.map((item) => this.strip(schema.element, item, `${path}[]`));
    }
    if (!(schema instanceof z.ZodObject) || !isNested(value) || Array.isArray(value)) return value;
    const known: Record<string, unknown> = {};
    for (const [key, inner] of Object.entries(value)) {
      const field = `${path}.${key}`;
      if (Object.hasOwn(schema.shape, key)) known[key] = this.strip(schema.shape[key], inner, field);
      else this.#counts.set(field, (this.#counts.get(field) ?? 0) + 1);
    }
    return known;
  }

  /** Each field so far and how often it came, such as `"move.note" (3)`. */
  list(): string[] {
    const listed = [...this.#counts]
      .slice(0, MOST_LISTED)
      .map(([field, count]) => `${quote(field)} (${count})`);
    const more = this.#counts.size - listed.length;
    return more > 0 ? [...listed, `and ${more} more`] : listed;
  }
}
