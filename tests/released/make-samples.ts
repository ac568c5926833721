// `tsx tests/released/make-samples.ts`: stores sample matches in the current format. Run it once, for a new format.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ScanCommand } from "@aws-sdk/client-dynamodb";
import { bareApi } from "../../packages/api/testing/caller.ts";
import { ONLY_FORWARD, playOut, TAKE_ONE } from "../../packages/api/testing/matches.ts";
import { createFollower } from "../../packages/follower/follower.ts";
import { copyStore } from "../../packages/log/copy.ts";
import { openStore } from "../../packages/log/open.ts";
import { startDynalite } from "../../packages/log/testing/dynalite.ts";
import { FORMAT } from "../../packages/match/index.ts";

const folder = fileURLToPath(new URL(`format-${FORMAT}`, import.meta.url));
if (existsSync(folder)) throw new Error(`${folder} exists, and a released format's samples never change.`);
mkdirSync(folder);

const engine = await startDynalite();
const now = Date.now();
const api = bareApi({ store: engine.store, now: () => now });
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

const follower = createFollower(api.referee, { send: async () => ({ status: 200 }) });
for await (const id of engine.store.log.names()) await follower.look(id);

const reads = [{ path: "/lobby" }, { path: "/scores/2048?size=3" }];
for (const { id, tokens } of matches) {
  reads.push({ path: `/matches/${id}/events` }, { path: `/matches/${id}/export?dialect=1c` });
  for (const token of tokens.filter(Boolean))
    reads.push({ path: `/matches/${id}`, token }, { path: `/matches/${id}/subscriptions`, token });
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
writeFileSync(`${folder}/answers.jsonl`, lines(reads));
await engine.close();
