import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import openapiTS, { astToString } from "openapi-typescript";
import { expect, test } from "vitest";
import { z } from "zod";
import { refTo } from "../../packages/api/openapi/json-schema.ts";
import { testApi } from "../../packages/api/testing/harness.ts";
import { builtInGames, nim } from "../../packages/games/index.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { format2Schemas, payloadSchemas, STATUS_OF } from "../../packages/match/index.ts";
import { publishedDocument } from "../../scripts/reference/document.ts";
import { typeErrors } from "../package/testing/commands.ts";
import { codesOf } from "./testing/breaking.ts";
import { operationsOf, validatorOf } from "./testing/validator.ts";

const document = JSON.parse(JSON.stringify(publishedDocument()));
const operations = [...operationsOf(document.paths), ...operationsOf(document.webhooks)];
const { schemas, examples } = document.components;
const faultsOf = validatorOf(document);
const newFolder = useFolders();

test("it is valid OpenAPI 3.1, and every reference leads somewhere", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  expect(() => validator.resolveRefs()).not.toThrow();
});

test("each operation has its own id and a listed tag", () => {
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  expect(new Set(operations.flatMap(({ tags }) => tags))).toEqual(
    new Set(document.tags.map(({ name }) => name)),
  );
});

test("every error code is listed under its status", () => {
  const listed = operations.flatMap(({ responses }) =>
    Object.entries(responses).flatMap(([status, answer]) => codesOf(answer).map((code) => [code, +status])),
  );
  expect(Object.fromEntries(listed)).toEqual(STATUS_OF);
});

test("every game's parts and every record's payload have a name", () => {
  const parts = builtInGames.flatMap((game) => Object.keys(game.schemas));
  const named = Object.keys(schemas);
  expect(
    named.filter((name) => /^(Chess|Draughts|OnlyForward|Nim|Game2048|Nineteen)[A-Z]/.test(name)),
  ).toHaveLength(parts.length);
  expect(named.filter((name) => name.endsWith("Payload"))).toHaveLength(
    Object.keys(payloadSchemas).length + Object.keys(format2Schemas).length,
  );
  expect(schemas.MoveBody.properties.move.$ref).toBe(refTo("Move").$ref);
  expect(JSON.stringify(document)).not.toContain("x-game-object");
});

test("options are tied to the game's type, with room for `x-` games", () => {
  const faults = (body) => faultsOf(refTo("CreateMatchBody"), body);
  expect(faults({ type: "nim", options: { heaps: [1] } })).toEqual([]);
  expect(faults({ type: "x-go", options: { size: 19 } })).toEqual([]);
  expect(faults({ type: "2048", options: { size: 19 } })).toContain("/options/size must be <= 6");
  expect(faults({ type: "nim", options: { size: 4 } })).not.toEqual([]);
});

test("a match's state is tied to its type, with room for games that aren't listed", () => {
  const match = document.paths["/matches/{id}"].get.responses[200].content["application/json"].example;
  const faults = (fields) => faultsOf(refTo("Match"), { ...match, ...fields });
  expect(faults({ type: "acme.chess", options: { clock: 5 }, state: { board: "" } })).toEqual([]);
  expect(faults({ type: "x-go", state: null, moves: null })).toEqual([]);
  expect(faults({ state: { board: "" } })).toContain("/state must have required property 'heaps'");
  expect(faults({ moves: [{ direction: "up" }] })).toContain("/moves/0 must have required property 'heap'");
});

test("every example fits its schema, and every body has one", () => {
  const bodies = operations.flatMap(({ requestBody }) => Object.values(requestBody?.content ?? {}));
  const answers = operations.flatMap(({ responses }) =>
    Object.values(responses).flatMap(({ content }) => Object.values(content ?? {})),
  );
  const cases = [
    ...[...bodies, ...answers.filter(({ example }) => example)].map(({ schema, example }) => [
      schema,
      example,
    ]),
    ...answers.flatMap((media) =>
      Object.keys(media.examples ?? {}).map((code) => [media.schema, examples[code].value]),
    ),
    ...Object.entries(schemas).flatMap(([name, schema]) =>
      (schema.examples ?? []).map((value) => [refTo(name), value]),
    ),
  ];
  expect(cases.length).toBeGreaterThan(200);
  for (const [schema, value] of cases) expect(faultsOf(schema, value), JSON.stringify(schema)).toEqual([]);
});

test("a server's document has its address and its own games, recursive schemas included", async () => {
  const move = z.object({
    to: z.string().meta({ id: "Match" }),
    get next() {
      return move.optional();
    },
  });
  const own = { ...nim, rules: { ...nim.rules, type: "only.forward" }, schemas: { ...nim.schemas, move } };
  const { body } = await testApi({ games: [own], publicUrl: "https://games.example.org" }).get(
    "/openapi.json",
  );
  expect(body.servers).toEqual([{ url: "https://games.example.org/api/v1" }]);
  expect(body.components.schemas.Match.required).toEqual(schemas.Match.required);
  expect(body.components.schemas.OnlyForwardMove).toEqual(schemas.OnlyForwardMove);
  const faults = (value) => validatorOf(body)(refTo("Only_ForwardMove"), value);
  expect(faults({ to: "a", next: { to: "b" } })).toEqual([]);
  expect(faults({ to: "a", next: { to: 1 } })).toEqual(["/next/to must be string"]);
});

test("generated types compile, and tell right from wrong", async () => {
  const folder = newFolder();
  writeFileSync(
    join(folder, "api.ts"),
    astToString(await openapiTS(document, { defaultNonNullable: false })),
  );
  writeFileSync(
    join(folder, "use.ts"),
    `import type { components, operations } from "./api.js";
    type Schemas = components["schemas"];
    type Page = operations["getEvents"]["responses"][200]["content"]["application/json"];
    export const body: Schemas["CreateMatchBody"] = { type: "nim", options: { heaps: [1] } };
    export const texts = ({ events }: Page): string[] =>
      events.flatMap((event) => (event.status === "message" ? [event.payload.text] : []));
    export const turn = (match: Schemas["Match"]): number[] => match.turn;
    export const wrong: Schemas["Game2048Move"] = { direction: "sideways" };`,
  );
  const bot = readFileSync(join(import.meta.dirname, "testing/bot.mts"), "utf8");
  writeFileSync(join(folder, "bot.mts"), bot);
  const wrong = bot.split("\n").flatMap((line, index) => (line.endsWith("// wrong") ? index + 1 : []));
  expect(await typeErrors(folder, ["bot.mts", "use.ts"])).toEqual([
    ...wrong.map((line) => expect.stringContaining(`bot.mts(${line},`)),
    expect.stringMatching(/^use.ts\(8,.*sideways/),
  ]);
});
