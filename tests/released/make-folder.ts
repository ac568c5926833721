// `tsx tests/released/make-folder.ts CHECKOUT VERSION`: has a built release write an `embedded:` folder, with what it holds.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { ONLY_FORWARD, playOut } from "../../packages/api/testing/matches.ts";
import { contentsOf } from "../../packages/log/testing/entries.ts";

const [checkout, version] = process.argv.slice(2);
const folder = fileURLToPath(new URL(`embedded-${version}`, import.meta.url));
if (existsSync(folder)) throw new Error(`${folder} exists, and a release's samples never change.`);
const data = mkdtempSync(join(tmpdir(), "turnlog-"));
const command = (...args) => [join(checkout, "dist/turnlog.js"), ...args, "--store", `embedded:${data}`];
const receiver = createServer((_, response) => response.end());
await once(receiver.listen(0, "127.0.0.1"), "listening");
const hook = { url: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/hook` };

/** Ends with a kill, so the newest writes are in LevelDB's journal and the earlier ones in its tables. */
async function serving(work) {
  const flags = ["--port", "0", "--no-rate-limit", "--allow-webhook-host", "127.0.0.1"];
  const child = spawn(process.execPath, command("serve", ...flags));
  let output = "";
  while (!/ready at \S+\n/.test(output)) output += await once(child.stdout, "data");
  try {
    const result = await work(remoteApi(/ready at (\S+)/.exec(output)[1]));
    await sleep(3000);
    return result;
  } finally {
    child.kill("SIGKILL");
    await once(child, "close");
  }
}

const clock = { secondsPerMove: 86_400 };
const removed = await serving(async (api) => {
  await playOut(await api.start({ type: "nim", name: "Игрок" }));
  await (await api.start(ONLY_FORWARD)).post(1, "prepare", { setup: { rows: [0, 0] } });
  await (await api.start({ type: "nim", clock })).post(1, "subscriptions", hook);
  await api.post("/matches", { type: "nim", seats: ["me", "open"] });
  return (await api.start({ type: "nim" })).id;
});
spawnSync(process.execPath, command("remove", removed), { stdio: "inherit" });

const playable = await serving(async (api) => {
  if (version !== "0.1") {
    const keys = [];
    for (const name of ["Аня", "Bob"]) keys.push((await api.post("/profiles", { name })).body.key);
    await api.post("/me/subscriptions", hook, { token: keys[0] });
    const terms = { title: "Кубок", type: "nim", clock, system: "round-robin", signUp: true };
    const { league, host, signUp } = (await api.post("/leagues", terms)).body;
    for (const token of keys)
      await api.post(`/leagues/${league.id}/join`, { invite: signUp.invite }, { token });
    await api.post(`/leagues/${league.id}/start`, {}, { token: host });
  }
  const match = await api.start({ type: "nim", options: { heaps: [99] } });
  for (let ply = 0; ply < 8; ply++) await match.move((ply % 2) + 1, { heap: 0, take: 1 });
  return { id: match.id, tokens: match.tokens, events: await match.log() };
});
receiver.close();
receiver.closeAllConnections();

cpSync(data, join(folder, "data"), { recursive: true, filter: (path) => !/LOG(\.old)?$/.test(path) });
const { openStore } = await import(join(checkout, "dist/log.js"));
const store = await openStore(`embedded:${data}`);
const { entries, rows } = await contentsOf(store);
await store.close();
rmSync(data, { recursive: true });
for (const [name, values] of Object.entries({ entries, rows, playable: [playable] })) {
  writeFileSync(join(folder, `${name}.jsonl`), values.map((value) => `${JSON.stringify(value)}\n`).join(""));
}
