import { freeformSchemas } from "../../games/freeform/game.ts";
import { type Game, servedStateSchema } from "../../games/game.ts";
import { gameObject } from "../../match/index.ts";
import { pascalCase, refTo, register, type Schema, type Schemas } from "./json-schema.ts";
import type { Parameter } from "./types.ts";

const PARTS = {
  options: "A game's options. In a match, the defaults are filled in.",
  setup: "A seat's hidden setup.",
  move: "A move.",
  draw: "The chance that follows a move.",
  state: "A game's position.",
} as const;

type Part = keyof typeof PARTS;

/** "Nim", "Game2048", "Acme_Chess". The dot is kept apart from a hyphen so that no two types share a name. */
export function prefixOf(type: string): string {
  return pascalCase(type.replace(/^\d/, "game$&").replaceAll(".", "_-"));
}

/** `NimMove` and the like for every game, and `Move` and the like for any of them. */
export function addGames(games: Game[], named: Schemas): void {
  named.OtherGameObject = {
    type: "object",
    additionalProperties: {},
    description: "Any JSON object: for an `x-` match, or a game that this document doesn't list.",
  };
  const freeformOptions = register("FreeformOptions", freeformSchemas.options, named);
  for (const [part, description] of Object.entries(PARTS) as [Part, string][]) {
    const ofEachGame = games.flatMap((game) => {
      const name = prefixOf(game.rules.type) + pascalCase(part);
      const schema = part === "state" ? (servedStateSchema(game) ?? gameObject) : game.schemas[part];
      return schema ? [register(name, schema, named, name)] : [];
    });
    const others = [...(part === "options" ? [freeformOptions] : []), refTo("OtherGameObject")];
    named[pascalCase(part)] = { description, anyOf: [...ofEachGame, ...others] };
  }
}

/** Ties a new match's options to its `type`. Validators enforce this form, and generators skip it. */
export function tieOptionsToType(body: Schema, games: Game[]): void {
  const allOf = games.map(({ rules: { type } }) => {
    const isThisGame = { properties: { type: { const: type } } };
    return { anyOf: [{ not: isThisGame }, { properties: { options: refTo(`${prefixOf(type)}Options`) } }] };
  });
  body.dependentSchemas = { type: { allOf } };
}

/**
 * Ties a match's options, state and moves to its `type`, so that TypeScript narrows them by it. The union stands
 * beside the match's own fields, so that a generator with no unions can still make one plain class.
 */
export function tieMatchToType(match: Schema, games: Game[]): void {
  const variant = (type: Schema, part: (name: string) => Schema): Schema => ({
    properties: {
      type,
      options: part("Options"),
      state: { anyOf: [part("State"), { type: "null" }] },
      moves: { type: ["array", "null"], items: part("Move") },
    },
    required: ["type", "options", "state", "moves"],
  });
  const types = games.map(({ rules }) => rules.type);
  const listed = types.map((type) => variant({ const: type }, (name) => refTo(prefixOf(type) + name)));
  // No test of `type` rules this one out in TypeScript. With no fields, it leaves a listed game's as they are.
  const other = variant({ type: "string", not: { enum: types } }, () => ({ type: "object" }));
  match.allOf = [{ anyOf: [...listed, other] }];
}

/** The options that can choose a high-score table, each as a parameter of the query. */
export function optionParameters(games: Game[], named: Schemas): Parameter[] {
  const options = games
    .filter(({ ranking }) => ranking)
    .flatMap(({ rules: { type } }) =>
      Object.entries(named[`${prefixOf(type)}Options`]?.properties ?? {}).map(
        ([name, { description = "", default: _default, ...schema }]) => ({
          name,
          description: `In \`${type}\`. ${description}`.trim(),
          schema,
        }),
      ),
    )
    .filter(({ schema }) => schema.type !== "array" && schema.type !== "object");
  return [...new Set(options.map(({ name }) => name))].map((name) => {
    const namesakes = options.filter((option) => option.name === name);
    const [first = {}, ...others] = namesakes.map(({ schema }) => schema);
    return {
      name,
      in: "query",
      required: false,
      description: namesakes.map(({ description }) => description).join(" "),
      schema: others.length > 0 ? { anyOf: [first, ...others] } : first,
    };
  });
}
