import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { remoteApi } from "../packages/api/testing/harness.ts";
import { manualClock, NIM, playOut, refusalOf, TAKE_ONE } from "../packages/api/testing/matches.ts";
import { allDue } from "../packages/follower/due.ts";
import { browser, eventually, receiver } from "../packages/follower/notifications/testing/receiver.ts";
import { listRows, rig, SOLO, sideRows } from "../packages/follower/testing/rig.ts";
import { nim } from "../packages/games/nim/game.ts";
import { copyStore } from "../packages/log/copy.ts";
import { openStore } from "../packages/log/open.ts";
import { recordFile, useFolders } from "../packages/log/testing/folders.ts";
import { serve, turnlog } from "./support/server.ts";

const newFolder = useFolders();

async function serving(store) {
  const server = await serve({ store, flags: ["--allow-webhook-host", "127.0.0.1"] });
  onTestFinished(() => server.stop());
  return { server, api: remoteApi(server.url) };
}

/** A folder store with a score, an open match and a long, timed one that has a subscription and a checkpoint. */
async function stocked(games = []) {
  const dir = newFolder();
  const spec = `dir:${dir}`;
  const api = rig({ store: await openStore(spec), clock: manualClock(new Date().toISOString()), games });
  const scored = await api.start({ ...SOLO, name: "Scorer" });
  await playOut(scored, 3);
  await scored.post(1, "resign");
  const open = await api.start({ ...NIM, seats: ["me", "open"] });
  const timed = await api.start({ type: "nim", options: { heaps: [99] }, clock: { secondsPerMove: 86_400 } });
  for (let ply = 0; ply < 66; ply++) await timed.move((ply % 2) + 1, TAKE_ONE);
  await api.subscribe(timed, 1);
  for (const { id } of [scored, open, timed]) await api.look(id);
  return { dir, spec, api, scored, open, timed };
}

test("a delivery survives kill -9, and after a copy the seats, secrets and push keys still work", async () => {
  const [from, to] = [`embedded:${newFolder()}`, `dir:${newFolder()}`];
  const hook = await receiver((response) => response.writeHead(503).end());
  const service = await receiver();
  const old = await serving(from);
  const match = await old.api.start(NIM);
  const { secret } = (await match.post(1, "subscriptions", { url: hook.url })).body;
  const phone = browser(service.url);
  await match.post(2, "subscriptions", { push: phone.push });
  const { pushKey } = (await old.api.get("/server")).body;
  await eventually(() => expect(hook.requests.length).toBeGreaterThan(0));
  await match.post(1, "messages", { text: "Hello" });
  await eventually(() => expect(service.requests).toHaveLength(1));
  await old.server.halt("SIGKILL");

  // The target has been served before, and so has push keys of its own.
  await rig({ store: await openStore(to) }).get("/server");
  expect(await turnlog(["copy", "--from", from, "--to", to])).toMatchObject({
    code: 0,
    stdout: "Copied 1 match and 2 subscriptions, writing 5 new records.\n",
    stderr: expect.stringMatching(/Copying \S+ 100%\n/),
  });
  const refused = hook.requests.splice(0);
  hook.answer = (response) => response.end();
  const { api } = await serving(to);
  await eventually(() => expect(hook.requests).toHaveLength(1));
  const [{ text, headers }] = hook.requests;
  expect(new Webhook(secret).verify(text, headers).type).toBe("match.turn");
  expect(headers["webhook-id"]).toBe(refused[0].headers["webhook-id"]);

  expect((await api.at(match.id, match.tokens).move(1, TAKE_ONE)).status).toBe(201);
  await eventually(() => expect(phone.decrypt(service.requests.at(-1).bytes).body).toMatch(/your turn/));
  expect(service.requests.at(-1).headers.authorization).toContain(`k=${pushKey}`);
});

test("copy makes the target's lists, brings no checkpoint, and tops up", async () => {
  const { spec, api, open, timed, scored } = await stocked();
  const to = `dir:${newFolder()}`;
  const copy = () => turnlog(["copy", "--from", spec, "--to", to]);
  expect((await copy()).code).toBe(0);
  const target = rig({ store: await openStore(to), clock: api.clock });
  const isCheckpoint = ({ partition }) => partition.startsWith("checkpoint#");
  expect(await sideRows(api.store, isCheckpoint)).toHaveLength(1);
  expect(await sideRows(target.store, ({ key }) => key !== "copy-listed")).toEqual(
    await sideRows(api.store, (row) => !isCheckpoint(row)),
  );

  await open.post(1, "resign");
  await timed.post(2, "messages", { text: "Told at the source" });
  for (const { id } of [open, timed]) await api.look(id);
  await turnlog(["remove", scored.id, "--store", spec]);
  expect((await copy()).stdout).toBe("Copied 2 matches and 1 subscription, writing 2 new records.\n");
  expect(await listRows(target.store)).toEqual(await listRows(api.store));
  expect(await target.told(timed)).toEqual([]);
});

test("a top-up lists only what it brings, unless the copy before it was interrupted", async () => {
  const { spec, api, open, timed } = await stocked();
  const to = `dir:${newFolder()}`;
  const copy = () => turnlog(["copy", "--from", spec, "--to", to]);
  await copy();
  const target = await openStore(to);
  const [score] = await sideRows(target, ({ partition }) => partition.startsWith("scores#"));
  await target.side.delete(score.partition, score.key);
  const { key } = (await api.post("/profiles", {})).body;
  await api.post("/me/matches", { match: timed.id, token: timed.tokens[0] }, { token: key });
  await open.post(1, "resign");
  for (const { id } of [open, timed]) await api.look(id);
  await copy();
  const wanted = await listRows(api.store);
  expect(await listRows(target)).toEqual(wanted.filter((row) => row.key !== score.key));

  // As far as a copy gets before it lists.
  await copyStore(api.store, target, { keepRow: () => false });
  await copy();
  expect(await listRows(target)).toEqual(wanted);
});

test("copy and reindex name what they can't read, do the rest and exit 1", async () => {
  const { dir, spec, api, timed } = await stocked([{ ...nim, rules: { ...nim.rules, type: "acme.nim" } }]);
  const foreign = await api.start({ type: "acme.nim", seats: ["me", "open"] });
  await api.look(foreign.id);
  writeFileSync(recordFile(dir, timed.id, 7), "{");
  const before = await listRows(api.store);
  const [copy, reindex] = await Promise.all([
    turnlog(["copy", "--from", spec, "--to", `dir:${newFolder()}`]),
    turnlog(["reindex", "--store", spec]),
  ]);
  for (const { code, stderr } of [copy, reindex]) {
    expect(code).toBe(1);
    expect(stderr).toContain(`Record 7 of match ${timed.id} is damaged`);
    expect(stderr).toContain(`Match ${foreign.id} wasn't listed. Its game isn't loaded.`);
  }
  expect(copy.stdout).toMatch(/^Copied 3 matches and 0 subscriptions/);
  expect(await listRows(api.store)).toEqual(before);
});

test("reindex restores lost rows, mends wrong ones and drops strays", async () => {
  const { spec, api, scored } = await stocked();
  const { side } = api.store;
  const before = await sideRows(api.store);
  const [{ partition, key, value }] = await side.list("scores#2048:human#size=3");
  await side.put(partition, key, { ...value, score: 1_000_000 });
  await side.put(partition, "0", value);
  await side.put("lobby", "1", { match: crypto.randomUUID() });
  await side.put(`index#${scored.id}`, "3", { partition: "due", key: "3" });
  for (const { partition, key } of await allDue(side)) await side.delete(partition, key);
  await side.put("due", "2", {});
  expect(await turnlog(["reindex"], { env: { TURNLOG_STORE: spec } })).toMatchObject({
    code: 0,
    stdout: "Rebuilt the lists from 3 matches.\n",
  });
  expect(await sideRows(api.store)).toEqual(before);
});

test("remove erases a match and all that is kept about it, by id or link, under a process that remembers it", async () => {
  const { spec, api, scored, open, timed } = await stocked();
  const names = [scored.id.toUpperCase(), `https://games.example/m/${timed.id}#seat=${timed.tokens[0]}`];
  const runs = await Promise.all(names.map((name) => turnlog(["remove", name, "--store", spec])));
  expect(runs.map(({ stdout }) => stdout)).toEqual([scored, timed].map(({ id }) => `Removed match ${id}.\n`));
  const left = JSON.stringify(await sideRows(api.store));
  expect([scored, timed, open].map(({ id }) => left.includes(id))).toEqual([false, false, true]);
  expect(JSON.stringify(await api.store.log.read(scored.id, 1, 100))).not.toContain("Scorer");
  expect(refusalOf(await timed.move(1, TAKE_ONE))).toBe("404 not-found");
});

test("a wrong call exits 2, and a store or a match that isn't there 1", async () => {
  const [spec, missing] = [`dir:${newFolder()}`, `dir:${join(newFolder(), "typo")}`];
  await openStore(spec);
  const cases = [
    [["remove", "42"], 2, "a GUID"],
    [["copy", "--from", spec, "--to", spec], 2, "the same store"],
    [["copy", "--from", missing, "--to", spec], 1, "There is no store"],
    [["reindex", "--store", missing], 1, "There is no store"],
    [["remove", crypto.randomUUID(), "--store", spec], 1, "There is no match"],
  ];
  expect(await Promise.all(cases.map(([args]) => turnlog(args)))).toEqual(
    cases.map(([, code, cause]) => ({ code, stdout: "", stderr: expect.stringContaining(cause) })),
  );
});
