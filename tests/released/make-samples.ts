// `tsx tests/released/make-samples.ts`: stores sample matches, profiles and leagues. Run it once for each release.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ScanCommand } from "@aws-sdk/client-dynamodb";
import { bareApi } from "../../packages/api/testing/caller.ts";
import { ONLY_FORWARD, playOut, TAKE_ONE } from "../../packages/api/testing/matches.ts";
import { createFollower } from "../../packages/follower/follower.ts";
import { FORMAT_2_GAMES as games } from "../../packages/games/testing/format-2.ts";
import { copyStore } from "../../packages/log/copy.ts";
import { openStore } from "../../packages/log/open.ts";
import { startDynalite } from "../../packages/log/testing/dynalite.ts";
import { RELEASE } from "../../scripts/run.mjs";

const folder = fileURLToPath(new URL(`samples-${RELEASE}`, import.meta.url));
if (existsSync(folder)) throw new Error(`${folder} exists, and a release's samples never change.`);
mkdirSync(folder);

const engine = await startDynalite();
const now = Date.now();
const api = bareApi({ store: engine.store, games, now: () => now });
const matches = [];
const repeats = [];

async function sample(title, body, play, options?) {
  const match = await api.start({ name: "Игрок", ...body }, options);
  await play(match);
  matches.push({
    title,
    id: match.id,
    tokens: match.tokens,
    host: match.host,
    invite: match.seats[1]?.invite,
  });
}

async function repeatable(path, body, token) {
  const request = { path, body, token, key: crypto.randomUUID() };
  const { match: _match, events: _events, ...answer } = (await api.post(path, body, request)).body;
  repeats.push({ ...request, answer });
  return answer;
}

const place = (match, seat) => match.post(seat, "prepare", { setup: { rows: [seat - 1, 0] } });
const clock = { secondsPerMove: 86_400 };

await sample("Only Forward, with one setup hidden", ONLY_FORWARD, (match) => place(match, 1));
await sample("Only Forward, finished", ONLY_FORWARD, async (match) => {
  for (const seat of [1, 2]) await place(match, seat);
  await playOut(match);
});
await sample("Nim, with an invitation unused", { type: "nim" }, async () => {}, { join: false });
await sample(
  "Nim, with a clock, a reset seat, a webhook and an undo request",
  { type: "nim", clock },
  async (match) => {
    await repeatable(`${match.path}/moves`, { move: TAKE_ONE }, match.tokens[0]);
    match.tokens[1] = (await repeatable(`${match.path}/seats/2/reset`, {}, match.tokens[1])).token;
    await repeatable(
      `${match.path}/subscriptions`,
      { url: "https://hooks.example.org/turnlog" },
      match.tokens[1],
    );
    await match.post(1, "undo");
  },
);
await sample(
  "Nim, finished against the computer",
  { type: "nim", options: { misere: true }, seats: ["me", "computer:expert"] },
  playOut,
);
await sample("2048, with a hint and an undo", { type: "2048" }, async (match) => {
  await playOut(match, 3);
  for (const action of ["hint", "undo"]) await match.post(1, action);
});
await sample("2048, finished and ranked", { type: "2048", options: { size: 3 } }, async (match) => {
  await playOut(match, 6);
  await match.post(1, "resign");
});
await sample("Nineteen, with a rival", { type: "nineteen", seats: ["me", "invite"] }, (match) =>
  playOut(match, 2),
);
await sample("Nineteen, finished", { type: "nineteen", options: { width: 4, cells: [1, 2, 8, 9] } }, playOut);
await sample("an x- match, in play", { type: "x-Шашки" }, (match) => match.move(1, { from: "c3", to: "d4" }));
await sample(
  "an x- match, finished with a message and a rematch",
  { type: "x-ships", options: { prepare: "finish" } },
  async (match) => {
    for (const seat of [1, 2]) await place(match, seat);
    await match.move(1, { shot: "a1" }, { finish: { winner: 1 } });
    await match.post(2, "messages", { text: "Again?" });
    await match.post(2, "rematch");
  },
);
await repeatable("/matches", { type: "nim", seats: ["me", "open"] });
await sample(
  "Nineteen, with an open seat that was left",
  { type: "nineteen", seats: ["me", "open", "open"] },
  async (match) => {
    const join = async () => (await match.post(0, "join")).body.token;
    await api.post(`${match.path}/resign`, {}, { token: await join() });
    for (const seat of [1, 2]) match.tokens[seat] = await join();
  },
);

const three = ["me", "invite", "invite"];
const hidden = { type: "acme.bids", options: { bonus: true }, seats: three, clock };
const deal = async (match) => {
  for (const bonus of [1, 2, 3]) await match.post(bonus, "prepare", { setup: { bonus } });
  await playOut(match, 4);
};
await sample("a private game, with sealed moves and a seat gone", hidden, async (match) => {
  await deal(match);
  await match.post(3, "resign");
});
await sample("a private game, finished", hidden, (match) => deal(match).then(() => playOut(match)));
await sample("moves at once, past a checkpoint", { type: "acme.taps", options: { taps: 99 } }, (match) =>
  playOut(match, 64),
);
await sample(
  "an open game with a draw and a seat gone",
  { type: "acme.walk", seats: three },
  async (match) => {
    await playOut(match, 2);
    await match.post(3, "resign");
  },
);
await sample("2048, with an open seed and a batch", { type: "2048", openSeed: true }, async (match) => {
  await repeatable(`${match.path}/moves/batch`, { moves: [(await match.read()).moves[0]] }, match.tokens[0]);
});

const keys = [];
for (const name of ["Аня", "Bob", "Cy"]) keys.push((await repeatable("/profiles", { name })).key);
await sample(
  "Nim, with a reserve, time given, a tie on offer and a profile",
  { type: "nim", clock: { ...clock, secondsInReserve: 3600 } },
  async (match) => {
    await match.post(2, "extend", { seconds: 60 });
    await match.post(1, "tie");
    await api.post("/me/matches", { match: match.id, token: match.tokens[0] }, { token: keys[0] });
  },
);
await repeatable("/me/subscriptions", { url: "https://ntfy.example.org/games", format: "ntfy" }, keys[1]);
const terms = { title: "Кубок", type: "nim", clock, system: "round-robin", signUp: true };
const { league, host, signUp } = (await api.post("/leagues", terms)).body;
const inLeague = `/leagues/${league.id}`;
for (const token of keys) await api.post(`${inLeague}/join`, { invite: signUp.invite }, { token });
const [fixture] = (await api.post(`${inLeague}/start`, {}, { token: host })).body.league.fixtures;
await api.post(
  `${inLeague}/rulings`,
  { match: fixture.match, winner: null, note: "Agreed" },
  { token: host },
);

const workingWeek = { ...clock, daysOff: ["sat", "sun"], timeZone: "Europe/Berlin", secondsToStart: 172_800 };
await sample("chess, with days off and a plan", { type: "chess", clock: workingWeek }, async (match) => {
  await match.move(1, { from: "e2", to: "e4" });
  const line = [
    { from: "d7", to: "d5" },
    { from: "e4", to: "d5" },
  ];
  await repeatable(`${match.path}/plan`, { lines: [line] }, match.tokens[0]);
});
await sample("chess, ended by mate", { type: "chess" }, async (match) => {
  for (const [ply, move] of ["f2f3", "e7e5", "g2g4", "d8h4"].entries())
    await match.move((ply % 2) + 1, { from: move.slice(0, 2), to: move.slice(2) });
});
await sample("Russian draughts", { type: "draughts", options: { rules: "russian" } }, (match) =>
  playOut(match, 9),
);
await sample(
  "Nim, with an open seat that was given to the computer",
  { type: "nim", seats: ["me", "open"] },
  async (match) => {
    await api.post(`${match.path}/seats/2/computer`, { level: "easy" }, { token: match.host });
  },
);

const follower = createFollower(api.core, { send: async () => ({ status: 200 }) });
async function follow() {
  // The second pass takes in the matches that a league made in the first.
  for (let pass = 0; pass < 2; pass++)
    for await (const id of engine.store.log.names()) await follower.look(id);
}

const spare = (await api.post("/profiles", { name: "Cy's phone" })).body.key;
await api.post("/matches", { type: "nim", seats: ["me", "computer:easy"] }, { token: spare });
await api.post("/me/merge", { key: spare }, { token: keys[2] });

const cup = (await api.post("/leagues", { ...terms, system: "knockout" }, { token: keys[0] })).body;
const inCup = `/leagues/${cup.league.id}`;
for (const token of keys.slice(1)) await api.post(`${inCup}/join`, { invite: cup.signUp.invite }, { token });
await api.post(`${inCup}/start`, {}, { token: keys[0] });
for (let round = await api.get(inCup); round.body.phase !== "finished"; round = await api.get(inCup)) {
  const { match } = round.body.fixtures.find(({ result }) => !result);
  await api.post(`${inCup}/rulings`, { match, winner: 1, note: "Played over the board" }, { token: keys[0] });
  await follow();
}
const season = (await repeatable(`${inCup}/next`, { title: "Второй кубок" }, keys[0])).league;
await follow();

const leagues = [inLeague, inCup, `/leagues/${season.id}`].flatMap((path) => [path, `${path}/export`]);
const reads = ["/lobby", "/scores/2048?size=3", ...leagues].map((path) => ({ path }));
for (const token of keys)
  for (const list of ["", "/matches", "/leagues", "/subscriptions"])
    reads.push({ path: `/me${list}`, token });
for (const { id, tokens } of matches) {
  reads.push({ path: `/matches/${id}/events` }, { path: `/matches/${id}/export?dialect=1c` });
  for (const token of tokens.filter(Boolean))
    for (const rest of ["", "/subscriptions", "/history", "/plan"])
      reads.push({ path: `/matches/${id}${rest}`, token });
}
for (const read of reads) {
  const { body, text } = await api.get(read.path, read);
  read.answer = body ?? text;
}

const lines = (values) => `${values.map((value) => JSON.stringify(value)).join("\n")}\n`;
for (const [name, TableName] of [
  ["log", engine.table],
  ["side", engine.sideTable],
]) {
  writeFileSync(
    `${folder}/dynamodb-${name}.jsonl`,
    lines((await engine.client.send(new ScanCommand({ TableName }))).Items),
  );
}
await copyStore(engine.store, await openStore(`dir:${folder}/dir`), { keepRow: () => true });
writeFileSync(`${folder}/samples.json`, `${JSON.stringify({ now, matches, repeats }, null, 1)}\n`);
// The words of a refusal are no promise.
writeFileSync(`${folder}/answers.jsonl`, lines(reads.filter(({ answer }) => !answer.code)));
await engine.close();
