import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { HttpResponse } from "msw";
import { expect, test } from "vitest";
import { testApi } from "../../packages/api/testing/harness.ts";
import { type DynamoOptions, dynamoStore } from "../../packages/log/dynamo/store.ts";
import {
  afterDelivery,
  type Fault,
  hang,
  serverError,
  throttling,
  useFaultyDynamo,
} from "../../packages/log/testing/dynamo-faults.ts";
import { expectUnavailable, startTally } from "./testing/matches.ts";

const dynamo = useFaultyDynamo();
const brokenConnection: Fault = () => HttpResponse.error();
const FAULTS: [string, Fault][] = [
  ["throttling", throttling],
  ["a 500", serverError],
  ["a broken connection", brokenConnection],
];

function openApi(options: Partial<DynamoOptions> = {}) {
  return testApi({ store: dynamoStore({ table: dynamo.dynalite.table, timeoutMs: 60_000, ...options }) });
}

/** It doesn't retry, so one fault is a lasting one. */
const hastyApi = () => openApi({ client: new DynamoDBClient({ maxAttempts: 1 }) });

test.each([
  ["throttling", throttling],
  ["a 500", serverError],
  ["a 500 after the write", afterDelivery(serverError)],
])("%s that passes isn't seen by the player", async (_, fault) => {
  const tally = await startTally(openApi());
  const puts = () =>
    dynamo.calls.filter(({ input }) => input.TableName === dynamo.dynalite.table && input.Item);
  const before = puts().length;
  dynamo.inject("PutItem", fault, 1);
  expect((await tally.step()).status).toBe(201);
  expect(puts()).toHaveLength(before + 2);
  await tally.expectExactLog();
});

test.each(FAULTS)("%s that lasts gives 503, and the same move works afterwards", async (_, fault) => {
  const api = hastyApi();
  const tally = await startTally(api);
  for (const operation of ["PutItem", "Query"]) dynamo.inject(operation, fault);
  expectUnavailable(await tally.step());
  for (const path of [tally.path, `${tally.path}/events`, "/health"]) expectUnavailable(await api.get(path));
  dynamo.heal();
  expect((await tally.step()).status).toBe(201);
  await tally.expectExactLog();
});

test("a hang gives 503, and the same move works afterwards", async () => {
  const tally = await startTally(openApi());
  for (const operation of ["PutItem", "Query"]) dynamo.inject(operation, hang);
  expectUnavailable(await tally.step(openApi({ timeoutMs: 200 })));
  dynamo.heal();
  expect((await tally.step()).status).toBe(201);
  await tally.expectExactLog();
});

test.each([
  ["the same server", false],
  ["another", true],
])("a move that was stored but got 503 counts once when sent again to %s", async (_, elsewhere) => {
  const api = hastyApi();
  const tally = await startTally(api);
  dynamo.inject("PutItem", afterDelivery(brokenConnection), 1);
  expectUnavailable(await tally.step());
  expect((await tally.step(elsewhere ? openApi() : api)).status).toBe(200);
  await tally.expectExactLog();
});

test("a create that was stored but got 503 yields that match when sent again with its key", async () => {
  const api = hastyApi();
  const key = crypto.randomUUID();
  const create = () => api.post("/matches", { type: "nim", seats: ["me", "me"] }, { key });
  dynamo.inject("PutItem", afterDelivery(brokenConnection), 1);
  expectUnavailable(await create());
  const { status, body } = await create();
  expect([status, body.match.phase]).toEqual([200, "playing"]);
  const firstPut = dynamo.calls.find(({ input }) => input.Item && input.TableName === dynamo.dynalite.table);
  expect(firstPut?.input.Item).toMatchObject({ name: { S: body.match.id }, number: { N: "1" } });
  const match = api.at(body.match.id, [body.seats[0].token]);
  expect((await match.move(1, { heap: 0, take: 1 })).status).toBe(201);
});
