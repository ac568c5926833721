import { QueryCommand } from "@aws-sdk/client-dynamodb";
import { afterAll, beforeAll, expect, it } from "vitest";
import { bareApi } from "../packages/api/testing/caller.ts";
import { NIM, TAKE_ONE } from "../packages/api/testing/matches.ts";
import { bids } from "../packages/games/testing/format-2.ts";
import { startDynalite } from "../packages/log/testing/dynalite.ts";
import { playTimed } from "./support/timed-match.ts";

const WRITE_UNIT_BYTES = 1024;

let engine: Awaited<ReturnType<typeof startDynalite>>;
let calls = [];

beforeAll(async () => {
  engine = await startDynalite();
  const count =
    (next, { commandName }) =>
    async (args) => {
      const result = await next(args);
      calls.push({ name: commandName.replace("Command", ""), items: result.output.Items?.length ?? 0 });
      return result;
    };
  engine.client.middlewareStack.add(count, { step: "initialize" });
});
afterAll(() => engine.close());

const coldApi = () => bareApi({ store: engine.store, games: [bids] });

async function callsOf(request) {
  calls = [];
  expect((await request()).status).toBeLessThan(300);
  return calls.map(({ name }) => name);
}

it("makes one write and a read of the plan for a warm move, two reads more for a cold one, and one read for an empty poll", async () => {
  const match = await coldApi().start(NIM);
  expect(await callsOf(() => match.post(1, "moves", { move: TAKE_ONE, after: 4 }, { key: "k" }))).toEqual([
    "PutItem",
    "Query",
  ]);
  const cold = coldApi().at(match.id, match.tokens);
  expect(await callsOf(() => cold.move(2, TAKE_ONE, { after: 5 }))).toEqual([
    "Query",
    "Query",
    "PutItem",
    "Query",
  ]);
  expect(await callsOf(() => coldApi().get(`${match.path}/events?after=6`))).toEqual(["Query"]);
});

it("makes one write for a sealed move too", async () => {
  const match = await coldApi().start({ type: "acme.bids", seats: ["me", "me"] });
  const { moves, last } = await match.read(1);
  for (const [seat, move] of [
    [2, { knock: true }],
    [1, moves[0]],
  ])
    expect(await callsOf(() => match.move(seat, move, { after: last }))).toEqual(["PutItem"]);
});

it("reads a checkpoint and a short tail to open a long match", async () => {
  const match = await coldApi().start({ type: "x-long", seats: ["me"] });
  for (let n = 0; n < 200; n++) await match.move(1, { n });
  const cold = coldApi().at(match.id, match.tokens);
  expect(await callsOf(() => cold.move(1, {}))).toEqual(["Query", "Query", "PutItem"]);
  expect(calls.map(({ items }) => items)).toEqual([1, 203 - 192 + 1, 0]);
});

it.each([
  [NIM, TAKE_ONE],
  [
    {
      type: "only-forward",
      options: { first: 1, height: 32, pieces: [Array(16).fill(0), Array(16).fill(0)] },
    },
    { column: 15, steps: 30 },
  ],
])("stores a move of $type in one write unit", async (body, move) => {
  const match = await coldApi().start({ ...body, clock: { secondsPerMove: 600 } });
  await match.post(1, "moves", { move, after: 4 }, { key: crypto.randomUUID() });
  const { Items } = await engine.client.send(
    new QueryCommand({
      TableName: engine.table,
      KeyConditionExpression: "#name = :name AND #number = :number",
      ExpressionAttributeNames: { "#name": "name", "#number": "number" },
      ExpressionAttributeValues: { ":name": { S: match.id }, ":number": { N: "5" } },
    }),
  );
  expect(Items[0].status.S).toBe("move");
  // The wire form is larger than what DynamoDB bills: the names and values alone.
  expect(Buffer.byteLength(JSON.stringify(Items[0]))).toBeLessThan(WRITE_UNIT_BYTES);
});

it.each([
  [1, 300, 3],
  [300, 86_400, 3],
  // The deadline's row is replaced at every other move.
  [120, 300, 4],
])("with its follower, a move %i s after the last on a clock of %i makes %i writes", async (...pace) => {
  const [secondsApart, secondsPerMove, writes] = pace;
  calls = [];
  const count = () => calls.filter(({ name }) => name === "PutItem" || name === "DeleteItem").length;
  const { perMove } = await playTimed(engine.store, count, {
    moves: 14,
    secondsApart,
    clock: { secondsPerMove },
  });
  expect(perMove).toBeLessThanOrEqual(writes);
  expect(perMove).toBeGreaterThan(writes - 0.5);
});
