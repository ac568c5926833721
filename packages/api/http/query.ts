import * as z from "zod";
import type { Game } from "../../games/game.ts";
import { KINDS, type Kind } from "../../match/index.ts";
import { parseShape } from "../../referee/index.ts";

type Schema = z.core.JSONSchema._JSONSchema | undefined;
type Query = Record<string, unknown>;

/** Where a game's own option named `kind` goes when the query also filters by kind of player. */
const KIND_OPTION = "options.kind";

const filterSchema = z.object({ kind: z.enum(KINDS).optional() });
const fieldsByGame = new WeakMap<z.ZodType, Record<string, Schema>>();

/** Which high scores a query asks for. A `kind` that the game takes as its own option is that option. */
export function tableFromQuery(game: Game, query: Query): { options: object; kind: Kind | undefined } {
  const { kind, [KIND_OPTION]: option, ...rest } = query;
  if (option === undefined && kind !== undefined && "kind" in fieldsOf(game)) {
    const asOption = game.schemas.options.safeParse(coerceAll(game, query));
    if (asOption.success) return { options: asOption.data, kind: undefined };
  }
  const fields = coerceAll(game, { ...rest, ...(option !== undefined && { kind: option }) });
  return { options: parseShape(game.schemas.options, fields), kind: parseShape(filterSchema, { kind }).kind };
}

/** In a query every value is text. The options' JSON Schema says what each is meant to be. */
function coerceAll(game: Game, query: Query): Query {
  const fields = fieldsOf(game);
  return Object.fromEntries(
    Object.entries(query).map(([name, text]) => [name, coerce(String(text), fields[name])]),
  );
}

function fieldsOf({ schemas: { options } }: Game): Record<string, Schema> {
  const fields =
    fieldsByGame.get(options) ??
    z.toJSONSchema(options, { io: "input", unrepresentable: "any" }).properties ??
    {};
  fieldsByGame.set(options, fields);
  return fields;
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
