import type { ZodType } from "zod";
import * as z from "zod";
import { gameObject, KINDS, SEATS } from "../../match/index.ts";

/** The keywords that the document is built from and read by. Others pass through. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  examples?: unknown[];
  [keyword: string]: unknown;
}

export type Schemas = Record<string, Schema>;

const SCHEMAS = "#/components/schemas/";
const GAME_OBJECT = "x-game-object";

/** What a game's own object is, by the field that holds it. */
const PART_IN: Record<string, string> = {
  options: "Options",
  setup: "Setup",
  move: "Move",
  moves: "Move",
  draw: "Draw",
  state: "State",
};

/** Lists of words that several schemas share. Named once, each becomes one enum in generated code. */
export const WORDS: Schemas = {
  Seat: { type: "string", enum: [...SEATS], description: "Who is to take a seat." },
  Kind: { type: "string", enum: [...KINDS], description: "What holds a seat." },
};

export function refTo(name: string): Schema {
  return { $ref: SCHEMAS + name };
}

export function nameIn({ $ref }: Schema): string | undefined {
  return $ref?.slice(SCHEMAS.length);
}

/** "undo-request" as "UndoRequest". */
export function pascalCase(text: string): string {
  return text.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/**
 * A zod schema as JSON Schema, with its named parts moved into `named`. Answers too are read as input, which
 * leaves their objects open to fields that a later release adds.
 */
export function convert(schema: ZodType, named: Schemas, owner = ""): Schema {
  const converted = z.toJSONSchema(schema, { io: "input", unrepresentable: "any", override: tidy });
  // A game of one's own may name its parts as it likes, so they go under its name.
  const text = JSON.stringify(converted)
    .replaceAll('"$ref":"#"', `"$ref":"${SCHEMAS}${owner}"`)
    .replaceAll('"$ref":"#/$defs/', `"$ref":"${SCHEMAS}${owner}`);
  const { $schema: _dialect, $defs = {}, ...root }: Schema & { $defs?: Schemas } = JSON.parse(text);
  for (const [name, part] of Object.entries($defs)) named[owner + name] ??= withNames(part);
  return withNames(root);
}

/** Converts a schema into a component, under its own name if it has one. */
export function register(name: string, schema: ZodType, named: Schemas, owner = ""): Schema {
  const converted = convert(schema, named, owner);
  if (converted.$ref && !owner) return converted;
  const id = (owner ? undefined : z.globalRegistry.get(schema)?.id) ?? name;
  named[id] ??= converted;
  return refTo(id);
}

/** Takes out what is true but only gets in a reader's or a generator's way. */
function tidy({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodType; jsonSchema: object }): void {
  const schema = jsonSchema as Schema;
  if (zodSchema._zod.def === gameObject._zod.def) schema[GAME_OBJECT] = true;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (schema.type === "integer" && Number(schema.maximum ?? Infinity) >= 2 ** 31) schema.format = "int64";
  if (schema.format === "uuid" || schema.format === "date-time") delete schema.pattern;
  if (JSON.stringify(schema.propertyNames) === '{"type":"string"}') delete schema.propertyNames;
  delete schema.id;
  // Few generators know tuples, and ours hold one type each.
  const tuple = Array.isArray(schema.prefixItems) && !schema.items ? (schema.prefixItems as Schema[]) : [];
  if (new Set(tuple.map((item) => JSON.stringify(item))).size === 1) {
    Object.assign(schema, { items: tuple[0], minItems: tuple.length, maxItems: tuple.length });
    delete schema.prefixItems;
  }
}

function withNames(schema: Schema, field = ""): Schema {
  const { [GAME_OBJECT]: isGameObject, ...copy } = schema;
  const words = Object.keys(WORDS).find((name) => WORDS[name]?.enum?.join() === copy.enum?.join());
  const name = isGameObject ? PART_IN[field] : words;
  if (name) return { ...refTo(name), ...(copy.description && { description: copy.description }) };
  if (copy.items) copy.items = withNames(copy.items, field);
  if (copy.anyOf) copy.anyOf = copy.anyOf.map((option) => withNames(option, field));
  if (copy.properties) copy.properties = mapValues(copy.properties, withNames);
  return copy;
}

export function mapValues<From, To>(
  object: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}
