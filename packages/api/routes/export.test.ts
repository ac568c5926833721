import { expect, test } from "vitest";
import { STYLES, textOf } from "../../archive/files/testing/files.ts";
import { table } from "../../archive/verify/testing/samples.ts";
import { memoryStore } from "../../log/memory.ts";
import { testApi } from "../testing/harness.ts";
import { EXPORT_BYTES } from "./own-export.ts";

const bytesOf = async (api, path) =>
  Buffer.from(await (await api.app.request(`/api/v1${path}`)).arrayBuffer());

/** A match whose log goes on with a move for each of these payloads. */
async function matchWith(api, payloads) {
  const match = await api.start({ type: "x-long" });
  const records = await match.log();
  for (const payload of payloads) {
    const record = { ...records[0], number: records.length + 1, status: "move", player: 1, payload };
    await api.store.log.append({ record, secret: {}, nonce: "", due: null });
    records.push(record);
  }
  return { ...match, records };
}

test.each(STYLES)("a log of several pages downloads whole as %o", async (style) => {
  const api = testApi();
  const { path, records } = await matchWith(api, Array(2100).fill({ move: { to: "ё" } }));
  const file = await bytesOf(api, `${path}/export?${new URLSearchParams(style)}`);
  expect(file.toString()).toBe(textOf(records, style));
});

test("it is a named attachment, and the query's letter case doesn't matter", async () => {
  const api = testApi();
  const { path, id } = await api.start({ type: "nim" });
  expect(Object.fromEntries((await api.get(`${path}/export?format=CSV&dialect=1C`)).headers)).toMatchObject({
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="turnlog-${id}-1c.csv"`,
    "cache-control": "no-store",
  });
});

test("an unknown format or match is refused", async () => {
  const api = testApi();
  const { path } = await api.start({ type: "nim" });
  expect((await api.get(`${path}/export?format=xlsx`)).body.errors).toEqual([
    { path: "format", message: expect.stringContaining("jsonl") },
  ]);
  expect((await api.get(`/matches/${crypto.randomUUID()}/export`)).body.code).toBe("not-found");
});

test("it includes a finish that has fallen due", async () => {
  const api = table();
  const { path } = await api.start({ type: "nim", clock: { secondsPerMove: 5 } });
  api.wait(6000);
  expect((await api.get(`${path}/export`)).text).toContain('"reason":"timeout"');
});

test("it works for a game that is no longer loaded", async () => {
  const api = table();
  const match = await api.start({ type: "acme.race", clock: { secondsPerMove: 5 } });
  const records = await match.log();
  const without = testApi({ store: api.store, now: () => Date.parse(records[0].date) + 60_000 });
  expect((await without.get(match.path)).body.code).toBe("game-unavailable");
  expect((await without.get(`${match.path}/export`)).text).toBe(textOf(records));
});

test("5 MB is served, and a byte more is refused with the way out", async () => {
  const api = testApi();
  const padded = (last) =>
    [...Array(80).fill(60_000), last].map((size) => ({ move: { pad: "a".repeat(size) } }));
  const room = EXPORT_BYTES - textOf((await matchWith(api, padded(0))).records).length;
  expect((await bytesOf(api, `${(await matchWith(api, padded(room))).path}/export`)).length).toBe(
    EXPORT_BYTES,
  );
  const { status, body } = await api.get(`${(await matchWith(api, padded(room + 1))).path}/export`);
  expect([status, body.code]).toEqual([413, "too-large"]);
  expect(body.detail).toContain("turnlog export");
});

test("a very long log is refused after one page", async () => {
  const store = memoryStore();
  const { path } = await matchWith(testApi({ store }), Array(40_000).fill({ move: {} }));
  let entries = 0;
  const read = async (...range) => {
    const page = await store.log.read(...range);
    entries += page.length;
    return page;
  };
  const counting = testApi({ store: { ...store, log: { ...store.log, read } } });
  expect((await counting.get(`${path}/export`)).body.code).toBe("too-large");
  expect(entries).toBeLessThan(1100);
});
