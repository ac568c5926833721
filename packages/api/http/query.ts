import * as z from "zod";
import type { Game } from "../../games/game.ts";
import { parseShape } from "../../referee/index.ts";

type Schema = z.core.JSONSchema._JSONSchema | undefined;

/** A game's options from a query, where every value is text. Its JSON Schema says what each is meant to be. */
export function optionsFromQuery({ schemas }: Game, query: Record<string, unknown>): object {
  const { properties = {} } = z.toJSONSchema(schemas.options, { io: "input", unrepresentable: "any" });
  const fields = Object.entries(query).map(([name, text]) => [name, coerce(String(text), properties[name])]);
  return parseShape(schemas.options, Object.fromEntries(fields));
}

function coerce(text: string, schema: Schema): unknown {
  const { type } = typeof schema === "object" ? schema : { type: undefined };
  if (type === "string") return text;
  try {
    // A list may come as `3,4,5`, which is how URLSearchParams writes one.
    return JSON.parse(type === "array" && !text.startsWith("[") ? `[${text}]` : text);
  } catch {
    return text;
  }
}
