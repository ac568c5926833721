import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, expect, test } from "vitest";
import { mailboxOf } from "../../packages/follower/index.ts";
import { mailbox } from "../../packages/follower/notifications/testing/mailbox.ts";
import { receiver as hangingReceiver } from "../../packages/follower/notifications/testing/receiver.ts";
import { streamEvent } from "./events.ts";
import { type Functions, localFunctions, PUBLIC_URL, throughEdge } from "./functions.ts";
import { startReceiver } from "./receiver.ts";
import type { Lambda } from "./runtime.ts";

const HOUR_MS = 3_600_000;

let functions: Functions;
let api: ReturnType<typeof throughEdge>;
let followers: Lambda[];
let sweep: Lambda;

beforeAll(async () => {
  functions = await localFunctions();
  const started = await Promise.all(
    (["api", "sweep", "follower", "follower"] as const).map((name) => functions.start(name)),
  );
  api = throughEdge(started[0]);
  [, sweep, ...followers] = started;
});
afterAll(() => functions.close());

/** The stream's event for these records of a match. */
const recordsEvent = (id: string, numbers: number[]) =>
  streamEvent(
    functions.dynamo.table,
    numbers.map((number) => ({ name: { S: id }, number: { N: `${number}` } })),
  );

/** Streams a match's whole log, newest record first, and then all again to another instance. */
async function streamTwice(id: string) {
  const last = await functions.dynamo.store.log.last(id);
  const event = recordsEvent(
    id,
    Array.from({ length: last }, (_, index) => last - index),
  );
  for (const follower of followers) expect(await follower.invoke(event)).toEqual({ batchItemFailures: [] });
}

test("a score is listed once", async () => {
  const match = await api.start({ type: "2048", name: "Ann", options: { size: 3 } });
  let seen = await match.read();
  while (seen.phase === "playing") seen = (await match.move(1, seen.moves[0])).body.match;
  const scores = async () => (await api.get("/scores/2048?size=3")).body.scores;
  expect(await scores()).toEqual([]);
  await streamTwice(match.id);
  expect(await scores()).toMatchObject([{ name: "Ann", match: match.id, score: seen.state.score }]);
});

test("a late record doesn't put a match that has filled back in the lobby", async () => {
  const match = await api.start({ type: "nim", seats: ["me", "open"] });
  const lobby = async () => (await api.get("/lobby")).body.matches.map(({ id }) => id);
  await streamTwice(match.id);
  expect(await lobby()).toEqual([match.id]);
  await api.post(`${match.path}/join`);
  await streamTwice(match.id);
  await followers[0].invoke(recordsEvent(match.id, [1]));
  expect(await lobby()).toEqual([]);
});

test("a move sends one signed webhook to the other seat", async () => {
  const receiver = await startReceiver();
  const match = await api.start({ type: "nim" });
  const { secret } = (await match.post(2, "subscriptions", { url: receiver.url })).body;
  await match.move(1, { heap: 0, take: 1 });
  await streamTwice(match.id);
  expect(
    receiver.received.map(({ body, headers }) => new Webhook(secret).verify(body, headers)),
  ).toMatchObject([
    { type: "match.turn", data: { id: match.id, player: 2, link: `${PUBLIC_URL}/m/${match.id}` } },
  ]);
});

test("a new subscription alone tells a seat whose turn it already is", async () => {
  const receiver = await startReceiver();
  const match = await api.start({ type: "nim" });
  await streamTwice(match.id);
  await match.post(1, "subscriptions", { url: receiver.url });
  const [{ partition, key }] = await functions.dynamo.store.side.list(`subscriptions#${match.id}`);
  const event = streamEvent(functions.dynamo.sideTable, [{ partition: { S: partition }, key: { S: key } }]);
  for (const follower of followers) await follower.invoke(event);
  expect(receiver.types()).toEqual(["match.turn"]);
});

test("the follower sends the mail that an API with no SMTP URL took on", async () => {
  const { mails, settings } = await mailbox();
  const sender = { TURNLOG_MAIL_FROM: settings.from };
  const [mailApi, follower] = await Promise.all([
    functions.start("api", sender).then(throughEdge),
    functions.start("follower", { ...sender, TURNLOG_SMTP_URL: settings.smtpUrl }),
  ]);
  const { key, profile } = (await mailApi.post("/profiles")).body;
  await mailApi.post("/me/subscriptions", { email: "ann@example.org" }, { token: key });
  const [row] = await functions.dynamo.store.side.list(`subscriptions#${profile.id}`);
  await follower.invoke(
    streamEvent(functions.dynamo.sideTable, [{ partition: { S: row.partition }, key: { S: row.key } }]),
  );
  expect((await mailApi.post(mails[0].links[0].replace(`${PUBLIC_URL}/api/v1`, ""))).text).toContain(
    "is confirmed",
  );
  const { id } = await mailApi.start({
    type: "nim",
    name: "Bob",
    seats: ["me", { seat: "invite", profile: profile.id }],
  });
  await follower.invoke(recordsEvent(id, [1]));
  expect(mails.map(({ subject }) => subject)).toEqual([
    "Confirm your address for Turnlog",
    expect.stringContaining("Bob challenges you."),
  ]);
  expect((await mailApi.post("/sign-ins", { email: "ann@example.org" })).status).toBe(202);
  const partition = `subscriptions#${mailboxOf("mailto:ann@example.org")}`;
  await follower.invoke(
    streamEvent(functions.dynamo.sideTable, [{ partition: { S: partition }, key: { S: "any" } }]),
  );
  const code = mails[2].links[0].replace(`${PUBLIC_URL}/me#sign-in=`, "");
  expect((await mailApi.post("/sign-ins/use", { code })).body.profile).toEqual(profile);
});

test("the sweep ends a match at its deadline and says so, though nobody polls", async () => {
  const receiver = await startReceiver();
  const match = await api.start({ type: "nim", clock: { secondsPerMove: 120 } });
  await match.post(2, "subscriptions", { url: receiver.url });
  await streamTwice(match.id);
  const newest = async () => (await functions.dynamo.store.log.read(match.id, 1, 100)).at(-1)?.record;
  await sweep.invoke({});
  expect(await newest()).toMatchObject({ status: "deal" });
  // A longer time between two sweeps would be an outage, which forgives the deadline.
  const now = Date.now() + 180_000;
  await sweep.invoke({}, { now });
  await sweep.invoke({}, { now });
  expect(await newest()).toMatchObject({ status: "finish", player: 2 });
  await streamTwice(match.id);
  expect(receiver.types()).toEqual(["match.finished"]);
});

test("a receiver that is down fails no batch, and the sweep tries it again under the same id", async () => {
  const receiver = await startReceiver();
  const match = await api.start({ type: "nim" });
  await match.post(1, "subscriptions", { url: receiver.url });
  receiver.status = 503;
  await streamTwice(match.id);
  const failed = receiver.received.length;
  receiver.status = 204;
  await sweep.invoke({}, { now: Date.now() + HOUR_MS });
  expect(failed).toBeGreaterThan(0);
  expect(receiver.received).toHaveLength(failed + 1);
  expect(new Set(receiver.received.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
});

test("a receiver that hangs is cut off well before its time, and the next batch doesn't call it", async () => {
  const hook = await hangingReceiver(() => {});
  const match = await api.start({ type: "nim" });
  await match.post(1, "subscriptions", { url: hook.url });
  await streamTwice(match.id);
  // Had the follower waited out the 15 seconds, this would show a failure.
  const listed = await api.get(`${match.path}/subscriptions`, { token: match.tokens[0] });
  expect([hook.requests.length, listed.body.subscriptions[0].lastFailure]).toEqual([1, null]);
  hook.answer = (response) => response.end();
  await sweep.invoke({}, { now: Date.now() + HOUR_MS });
  expect(hook.types()).toEqual(["match.turn", "match.turn"]);
});

test("without its table, the follower reports the batch's failure and the sweep fails", async () => {
  const env = { TURNLOG_SIDE_TABLE: "missing" };
  const [follower, sweep] = await Promise.all([
    functions.start("follower", env),
    functions.start("sweep", env),
  ]);
  const event = recordsEvent((await api.start({ type: "nim" })).id, [2, 1]);
  expect(await follower.invoke(event)).toEqual({
    batchItemFailures: [{ itemIdentifier: event.Records[0].dynamodb.SequenceNumber }],
  });
  await expect(sweep.invoke({})).rejects.toThrow("StoreUnavailable");
});
