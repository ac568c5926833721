import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { publishedDocument } from "../../scripts/reference/document.ts";
import { RELEASE } from "../../scripts/run.mjs";
import { ROOT } from "../support/server.ts";
import { breakingChanges } from "./testing/breaking.ts";

const read = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
const current = JSON.stringify(publishedDocument());

test("docs/openapi.json is up to date: `npm run openapi` rewrites it", () => {
  expect(read("docs/openapi.json")).toEqual(JSON.parse(current));
});

const released = readdirSync(join(ROOT, "tests/released")).filter((name) => name.startsWith("openapi-"));

test("this release's API is recorded: `npm run openapi -- --release` does it", () => {
  expect(released).toContain(`openapi-${RELEASE}.json`);
});

test.each(released)("nothing in %s is broken", (file) => {
  expect(breakingChanges(read(`tests/released/${file}`), JSON.parse(current))).toEqual([]);
});

function changesBy(edit) {
  const edited = JSON.parse(current);
  const { paths, webhooks, components } = edited;
  const [moves, events] = [paths["/matches/{id}/moves"].post, paths["/matches/{id}/events"].get];
  edit({ paths, webhooks, moves, events, ...components.schemas });
  return breakingChanges(JSON.parse(current), edited).join("\n");
}

const drop = (list, value) => list.splice(list.indexOf(value), 1);
const set = Object.assign;

describe("the check", () => {
  test.each([
    ["POST /matches/{id}/hint was removed", (d) => delete d.paths["/matches/{id}/hint"]],
    ["the operationId changed", (d) => set(d.moves, { operationId: "makeMove" })],
    ["a token is now required", (d) => set(d.events, { security: [{ token: [] }] })],
    [
      "a body is now required",
      (d) => set(d.paths["/matches/{id}/join"].post.requestBody, { required: true }),
    ],
    ["query:wait was removed", (d) => d.events.parameters.pop()],
    ["query:after is now required", (d) => set(d.events.parameters[1], { required: true })],
    ["query:limit: narrowed by maximum", (d) => set(d.events.parameters[2].schema, { maximum: 10 })],
    ["body.after was removed", (d) => delete d.MoveBody.properties.after],
    ["body: name is now required", (d) => d.CreateMatchBody.required.push("name")],
    ["body.kind: bot is no longer taken", (d) => drop(d.JoinBody.properties.kind.enum, "bot")],
    ["direction: up is no longer taken", (d) => drop(d.Game2048Move.properties.direction.enum, "up")],
    ["body.type: any other value is no", (d) => set(d.CreateMatchBody.properties.type, { enum: ["nim"] })],
    ["take: narrowed by minimum", (d) => set(d.NimMove.properties.take, { minimum: 2 })],
    ["body.text: narrowed by maxLength", (d) => set(d.SendMessageBody.properties.text, { maxLength: 9 })],
    ["body.text: narrowed by pattern", (d) => set(d.SendMessageBody.properties.text, { pattern: "^a" })],
    [
      "body.accept: the type is now string",
      (d) => set(d.AnswerUndoBody.properties.accept, { type: "string" }),
    ],
    ["options.first: ", (d) => d.NimOptions.properties.first.anyOf.pop()],
    ["body.move.heap was removed", (d) => d.Move.anyOf.splice(0, 4)],
    ["narrowed by other fields", (d) => set(d.FreeformOptions, { additionalProperties: false })],
    ["200: this answer was removed", (d) => delete d.moves.responses[200]],
    ["429: Retry-After was removed", (d) => delete d.events.responses[429].headers],
    [
      "text/csv was removed",
      (d) => delete d.paths["/matches/{id}/export"].get.responses[200].content["text/csv"],
    ],
    [
      "409: the code stale was removed",
      (d) =>
        drop(d.moves.responses[409].content["application/problem+json"].schema.properties.code.enum, "stale"),
    ],
    ["200.ply was removed", (d) => delete d.Match.properties.ply],
    ["200.ply: the type is now string", (d) => set(d.Match.properties.ply, { type: "string" })],
    ["200: turn is now optional", (d) => drop(d.Match.required, "turn")],
    ["200.last: may now be null", (d) => set(d.Match.properties.last, { type: ["integer", "null"] })],
    ["200.created: the format changed", (d) => delete d.Match.properties.created.format],
    ["200.phase: playing was removed", (d) => drop(d.Match.properties.phase.enum, "playing")],
    ["events[].payload.text was removed", (d) => delete d.MessagePayload.properties.text],
    ["body.data.link was removed", (d) => delete d.Webhook.properties.data.properties.link],
    ["400.detail was removed", (d) => delete d.Problem.properties.detail],
  ])("catches: %s", (report, edit) => {
    expect(changesBy(edit)).toContain(report);
  });

  test.each([
    ["a route", (d) => set(d.paths, { "/news": { get: d.events } })],
    ["an optional field in a request", (d) => set(d.JoinBody.properties, { team: { type: "string" } })],
    ["a value in a request", (d) => d.JoinBody.properties.kind.enum.push("team")],
    ["room in a request", (d) => set(d.SendMessageBody.properties.text, { maxLength: 1000 })],
    ["a field in an answer", (d) => set(d.Match.properties, { team: {} }) && d.Match.required.push("team")],
    ["a game", (d) => d.Move.anyOf.push({ type: "object", properties: { cell: { type: "integer" } } })],
    ["an error", (d) => set(d.events.responses, { 409: d.moves.responses[409] })],
  ])("allows adding %s", (_what, edit) => {
    expect(changesBy(edit)).toBe("");
  });
});
