// A call that isn't granted fails any test of this folder. This one shows that nothing more is granted.
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROUTES } from "../../packages/api/routes/index.ts";
import { assistant } from "../../packages/api/testing/assistant.ts";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { IN_USE } from "../infra/testing/settings.ts";
import { streamEvent } from "../lambda/events.ts";
import { startReceiver } from "../lambda/receiver.ts";
import type { Lambda } from "../lambda/runtime.ts";
import { type Deployment, startDeployment } from "./testing/deployment.ts";
import { production } from "./testing/production.ts";

const ADMIN_KEY = IN_USE.SST_SECRET_AdminKey;

const stack = production();
let deployment: Deployment;
beforeAll(async () => {
  // The test runs the sweep itself, at times to come.
  deployment = await startDeployment(stack, { scheduled: false });
});
afterAll(() => deployment?.stop());

test("each role allows exactly the calls that its function makes, and every put on the log is conditional", async () => {
  const { url } = await startReceiver();
  const { deletedProfile } = await useEveryRoute(url);
  await runLeague();
  await useMail();
  const deleted = [deletedProfile, ...(await administer())];
  await endOverdueMatch(url, deployment.sweep, () => ({}));
  await endOverdueMatch(url, deployment.follower, (id) =>
    streamEvent(stack.variables("Api").TURNLOG_TABLE, [{ name: { S: id }, number: { N: "1" } }]),
  );

  const lines = deployment.api.printed.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const answered = lines
    .filter(({ status }) => status < 300)
    .map(({ method, route }) => `${method} ${route}`);
  const routes = ROUTES.map(({ method, path }) => `${method.toUpperCase()} ${path}`);
  // A poll that succeeds prints nothing.
  expect(routes.filter((route) => !answered.includes(route))).toEqual([
    "GET /matches/{id}/events",
    "GET /metrics",
  ]);

  for (const name of ["Api", "Follower", "Sweep"]) {
    const made = deployment.calls.filter(({ by }) => by === name).map(({ grant }) => grant);
    // AWS lists ListStreams among what a mapping's role needs, though reading a stream doesn't call it.
    const allowed = stack.grants(name).filter((grant) => /^dynamodb:(?!ListStreams)/.test(grant));
    expect([...new Set(made)].sort(), name).toEqual(allowed);
  }
  for (const { input } of deployment.calls.filter(({ grant }) => grant === "dynamodb:PutItem LogTable")) {
    // Erasing is the one time that a function overwrites an entry.
    if (deleted.includes(input.Item.name.S) && input.Item.status.S === "removed") continue;
    expect(input).toMatchObject({
      ConditionExpression: "attribute_not_exists(#sort)",
      ExpressionAttributeNames: { "#sort": "number" },
    });
  }
});

/** The API stops a match and a league, and the sweep erases them. Metrics are CloudWatch's. */
async function administer() {
  const api = remoteApi(deployment.url);
  const match = await api.start({ type: "nim" });
  const terms = { title: "Cup", type: "nim", clock: { secondsPerMove: 60 }, system: "swiss", signUp: true };
  const { league } = (await api.post("/leagues", terms)).body;
  for (const path of [match.path, `/leagues/${league.id}`]) {
    expect((await api.request("DELETE", path, { token: ADMIN_KEY })).status).toBe(204);
    expect((await api.get(path)).status).toBe(404);
  }
  expect((await api.get("/metrics", { token: ADMIN_KEY })).body.detail).toContain("CloudWatch");
  await deployment.sweep.invoke({});
  expect((await api.get(`${match.path}/events?after=2&limit=1`)).status).toBe(404);
  await deployment.drained();
  return [match.id, league.id];
}

async function useMail() {
  const api = remoteApi(deployment.url);
  const { key: token } = (await api.post("/profiles")).body;
  const { id } = (await api.post("/me/subscriptions", { email: "ann@example.org" }, { token })).body;
  await deployment.drained();
  await api.get("/me/subscriptions", { token });
  const open = async (link) => {
    for (const method of ["GET", "POST"]) await api.request(method, link.split("/api/v1")[1]);
  };
  await open(deployment.mails[0].links[0]);
  await api.post("/sign-ins", { email: "ann@example.org" });
  await deployment.drained();
  await api.post("/sign-ins/use", { code: deployment.mails[1].links[0].split("#sign-in=")[1] });
  const heir = { token: (await api.post("/profiles")).body.key };
  await api.post("/me/merge", { key: token }, heir);
  await deployment.drained();
  expect((await api.get("/me/subscriptions", heir)).body.subscriptions).toMatchObject([{ id, signIn: true }]);
  await open(deployment.mails[0].links[1]);
  await api.request("DELETE", `/me/subscriptions/${id}`, heir);
}

async function useEveryRoute(webhook: string) {
  const api = remoteApi(deployment.url);
  const match = await api.start({ type: "only-forward", options: { first: 1 } });
  const { id } = (await match.post(1, "subscriptions", { url: webhook })).body;
  for (const seat of [1, 2]) await match.post(seat, "prepare", { setup: { rows: Array(8).fill(0) } });
  await match.move(1, { column: 0, steps: 1 });
  await match.post(1, "undo");
  await match.post(2, "undo/answer", { accept: true });
  await match.post(2, "messages", { text: "Good luck" });
  await api.get(`${match.path}/subscriptions`, { token: match.tokens[0] });
  await api.request("DELETE", `${match.path}/subscriptions/${id}`, { token: match.tokens[0] });
  await match.post(2, "label", { kind: "bot" });
  await match.post(2, "resign");
  await match.post(1, "rematch");
  await api.request("DELETE", `${match.path}/rematch`, { token: match.tokens[1] });
  await match.post(2, "seats/2/reset");
  const unjoined = await api.start({ type: "nim" }, { join: false });
  await api.get(`${unjoined.path}/invitation`, { token: unjoined.seats[1].invite });
  await api.post(`${unjoined.path}/seats/2/computer`, undefined, { token: unjoined.host });
  await api.post(`${unjoined.path}/host/reset`, undefined, { token: unjoined.host });
  await (await api.start({ type: "nim", seats: ["me", "computer:easy"] })).post(1, "hint");
  const solo = await api.start({ type: "nineteen", options: { deal: "classic" } });
  await solo.post(1, "moves/batch", { moves: [(await solo.read()).moves[0]] });
  await solo.post(1, "resign");
  await api.get(`${solo.path}/score`);
  const timed = await api.start({
    type: "nim",
    clock: { secondsPerMove: 3600, daysOff: ["sun"], timeZone: "Asia/Kolkata" },
  });
  const line = [0, 1].map((heap) => ({ heap, take: 1 }));
  await timed.post(2, "plan", { lines: [line] });
  await api.get(`${timed.path}/plan`, { token: timed.tokens[1] });
  expect((await timed.move(1, line[0])).body.match.ply).toBe(2);
  await timed.post(2, "extend", { seconds: 60 });
  for (const seat of [1, 2]) await timed.post(seat, "tie");
  const { profile, key } = (await api.post("/profiles")).body;
  await api.post("/me/matches", { match: solo.id, token: solo.tokens[0] }, { token: key });
  await api.request("PATCH", "/me", { token: key, body: { name: "Ann" } });
  for (const path of ["/me", "/me/matches", `/profiles/${profile.id}`]) await api.get(path, { token: key });
  const newKey = (await api.post("/me/reset", undefined, { token: key })).body.key;
  await deployment.drained();
  expect((await api.get(solo.path, { token: solo.tokens[0] })).status).toBe(403);
  await api.request("DELETE", "/me", { token: newKey });
  const reads = ["", "/events", "/export", "/positions/0", "/history"].map((rest) => match.path + rest);
  for (const path of [...reads, "/games", "/lobby", "/scores/2048", "/server", "/health", "/openapi.json"]) {
    expect((await api.get(path)).status, path).toBe(200);
  }
  const { use, troubles } = await assistant(deployment.url);
  const { link, moves } = await use("new_match", { type: "nim", seats: ["me", "computer:easy"] });
  expect([(await use("make_move", { link, move: moves[0] })).yourTurn, troubles]).toEqual([true, []]);
  for (const { board } of (await api.get("/games")).body.games)
    expect((await fetch(deployment.url + board)).status, board).toBe(200);
  await deployment.drained();
  return { deletedProfile: profile.id };
}

/** The API opens round 1, the stream round 2, and round 3 follows the sweep's timeouts. */
async function runLeague() {
  const api = remoteApi(deployment.url);
  const terms = { title: "Cup", type: "nim", clock: { secondsPerMove: 60 }, system: "swiss", rounds: 3 };
  const { league, host, signUp } = (await api.post("/leagues", { ...terms, signUp: true })).body;
  const path = `/leagues/${league.id}`;
  const asHost = (action, body?) => api.post(`${path}/${action}`, body, { token: host });
  const settled = () => deployment.drained().then(async () => (await api.get(path)).body);
  await api.get(`${path}/invitation`, { token: signUp.invite });
  const keys = [];
  while (keys.length < 4) {
    keys.push((await api.post("/profiles")).body.key);
    await api.post(`${path}/join`, { invite: signUp.invite }, { token: keys.at(-1) });
  }
  await api.request("PATCH", path, { token: host, body: { title: "Open" } });
  await api.request("PATCH", `${path}/entrants/1`, { token: host, body: { name: "Ann" } });
  await asHost("entrants", { name: "Eve" });
  await asHost("entrants/2/withdraw");
  await asHost("entrants/2/reinstate");
  await asHost("start");
  await api.get(`${path}/running`);
  for (const { match, entrants } of (await settled()).fixtures)
    await api.post(`/matches/${match}/resign`, {}, { token: keys[entrants[0] - 1] });
  expect((await settled()).round).toBe(2);
  await deployment.sweep.invoke({}, { now: Date.now() + 90_000 });
  const { round, fixtures } = await settled();
  expect(round).toBe(3);
  await asHost("entrants/1/reset");
  await asHost("entrants/1/withdraw");
  for (const { match } of fixtures.slice(-2))
    await asHost("rulings", { match, winner: null, note: "Agreed" });
  expect((await settled()).phase).toBe("finished");
  const next = (await asHost("next")).body;
  expect((await api.post(`/leagues/${next.league.id}/cancel`, {}, { token: next.host })).status).toBe(201);
  await api.get(`${path}/invitations`, { token: host });
  await asHost("host/reset");
  await api.get(`${path}/export`);
  await api.get("/me/leagues", { token: keys[0] });
}

/** Wakes a function an hour into a match's clock, so that it alone ends the match and tells a subscriber. */
async function endOverdueMatch(webhook: string, lambda: Lambda, eventFor: (id: string) => object) {
  const match = await remoteApi(deployment.url).start({ type: "nim", clock: { secondsPerMove: 3600 } });
  await match.post(2, "subscriptions", { url: webhook });
  await deployment.drained();
  await deployment.withStreamsHeld(() => lambda.invoke(eventFor(match.id), { now: Date.now() + 3_600_000 }));
}
