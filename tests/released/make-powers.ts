// `tsx tests/released/make-powers.ts CHECKOUT`: has a built release 0.2 store what its hosts and keys were allowed.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { caller } from "../../packages/api/testing/caller.ts";
import { NIM } from "../../packages/api/testing/matches.ts";
import { contentsOf } from "../../packages/log/testing/entries.ts";

const file = new URL("samples-0.2/powers.json", import.meta.url);
if (existsSync(file)) throw new Error("It exists, and a release's samples never change.");
const dist = (name) => import(join(process.argv[2], "dist", name));
const store = await (await dist("log.js")).openStore("memory");
const app = (await dist("api.js")).createApp({ store, rateLimit: false });
const api = caller((path, init) => app.request(path, init));
const post = async (path, body, token?) => (await api.post(path, body, { token })).body;

async function handOver(match, seat, name) {
  const { invite } = await post(`${match.path}/seats/${seat}/reset`, {}, match.host);
  match.tokens[seat - 1] = (await post(`${match.path}/join`, { invite, name })).token;
}

const usurped = await api.start(NIM);
await handOver(usurped, 2, "Not Bob");
await usurped.post(2, "resign");
await handOver(usurped, 1, "Renamed");

const shared = await api.start({ ...NIM, seats: ["me", "me"] });
await handOver(shared, 2, "Bob");
await shared.post(1, "hint");
await shared.post(1, "tie");

const left = await api.start({ type: "nineteen", seats: ["me", "open", "open"] });
await post(`${left.path}/resign`, {}, (await post(`${left.path}/join`, {})).token);

const running = await api.start(NIM);

// Made with a key that was then replaced, which left the host tokens alone.
const old = (await post("/profiles", { name: "Ann" })).key;
const hosted = await post("/matches", NIM, old);
const played = await post("/matches", { ...NIM, seats: ["me", "computer:easy"] }, old);
await post(`/matches/${played.match.id}/resign`, {}, old);
const rematch = {
  id: (await post(`/matches/${played.match.id}/rematch`, {}, old)).match.id,
  host: played.host,
};
const terms = {
  title: "Cup",
  ...NIM,
  clock: { secondsPerMove: 86_400 },
  system: "round-robin",
  signUp: true,
};
const cup = await post("/leagues", { ...terms, entrants: [{ name: "Bob" }, { name: "Cid" }] }, old);
const { key } = await post("/me/reset", {}, old);
await app.close();

const finished = await Promise.all([usurped, shared, left].map((match) => match.read()));
const held = { key, hosted: { id: hosted.match.id, host: hosted.host }, rematch, running, cup };
writeFileSync(file, `${JSON.stringify({ ...held, finished, ...(await contentsOf(store)) })}\n`);
