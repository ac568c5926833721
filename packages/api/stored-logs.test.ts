import { describe, expect, it } from "vitest";
import { nim } from "../games/nim/game.ts";
import { memoryStore } from "../log/memory.ts";
import { CHECKPOINT_PREFIX, dropCheckpoints } from "../referee/storage/checkpoints.ts";
import { testApi } from "./testing/harness.ts";
import { NIM, playOut, refusalOf, statusesOf, TAKE_ONE } from "./testing/matches.ts";

const LONG_NIM = { type: "nim", options: { heaps: Array(10).fill(99) } };

/** A fresh server on a copy of a match's log, with `edit` applied to its entries. */
async function reopened(api, match, edit) {
  const entries = await api.store.log.read(match.id, 1, 1000);
  edit(entries);
  const store = memoryStore();
  for (const entry of entries) await store.log.append(entry);
  const copy = testApi({ store });
  return { copy, table: copy.at(match.id, match.tokens) };
}

async function longMatch(api) {
  const match = await api.start(LONG_NIM);
  for (let n = 0; n < 140; n++)
    await match.post((n % 2) + 1, "moves", { move: { heap: n % 10, take: 1 } }, { key: `${n}` });
  return match;
}

describe("checkpoints", () => {
  it.each([
    ["kept", async () => {}],
    ["dropped", (side, id) => dropCheckpoints(side, id)],
    [
      "damaged",
      async (side, id) => {
        for (const { partition, key, value } of await side.list(CHECKPOINT_PREFIX + id)) {
          await side.put(partition, key, { ...value, text: value.text.replace('"heaps":[8', '"heaps":[7') });
        }
      },
    ],
  ])("change no answer when %s", async (_, spoil) => {
    const api = testApi();
    const match = await longMatch(api);
    expect(await api.store.side.list(CHECKPOINT_PREFIX + match.id)).toHaveLength(2);
    await spoil(api.store.side, match.id);
    const cold = testApi({ store: api.store }).at(match.id, match.tokens);
    expect(await cold.read(1)).toEqual(await match.read(1));
    expect(
      (await cold.post(1, "moves", { move: { heap: 0, take: 1 } }, { key: "120" })).body.event.number,
    ).toBe(125);
  });

  it("are passed over when they are ahead of a restored log", async () => {
    const api = testApi();
    const match = await longMatch(api);
    const { copy, table } = await reopened(api, match, (entries) => entries.splice(100));
    for await (const { partition, key, value } of api.store.side.rows())
      await copy.store.side.put(partition, key, value);
    expect((await table.read()).last).toBe(100);
  });
});

it.each([
  ["a payload of the wrong shape", (record) => Object.assign(record, { payload: {} })],
  ["an impossible move", (record) => Object.assign(record.payload, { move: { heap: 0, take: 50 } })],
  ["the wrong seat", (record) => Object.assign(record, { player: 2 })],
])("names a record with %s as damaged", async (_, damage) => {
  const api = testApi();
  const match = await api.start(NIM);
  await playOut(match, 2);
  const { copy } = await reopened(api, match, (entries) => damage(entries[4].record));
  expect((await copy.get(match.path)).body).toMatchObject({
    status: 500,
    code: "record-damaged",
    detail: expect.stringContaining("Record 5"),
  });
});

describe("a log from a later release", () => {
  it("is refused if its format is newer", async () => {
    const api = testApi();
    const match = await api.start(NIM);
    const { copy, table } = await reopened(api, match, ([start]) =>
      Object.assign(start.record, { payload: { format: 3 } }),
    );
    expect(refusalOf(await copy.get(match.path))).toBe("409 format-unsupported");
    expect(refusalOf(await table.move(1, TAKE_ONE))).toBe("409 format-unsupported");
  });

  it("can be read past a status that this release doesn't know, but not added to", async () => {
    const api = testApi();
    const match = await api.start(NIM);
    await match.post(1, "messages", { text: "hi" });
    const { table } = await reopened(api, match, (entries) =>
      Object.assign(entries[4].record, { status: "draw-offer" }),
    );
    expect(await table.read()).toMatchObject({ last: 5, turn: [1] });
    expect(refusalOf(await table.move(1, TAKE_ONE))).toBe("409 format-unsupported");
  });
});

describe("a game of one's own", () => {
  const own = (version) => ({ ...nim, version, rules: { ...nim.rules, type: "acme.nim" } });

  it("is refereed only by its own version, and its log is served regardless", async () => {
    const { store, start } = testApi({ games: [own(1)] });
    const { id, path, tokens } = await start({ type: "acme.nim", seats: ["computer:easy", "computer:easy"] });
    for (const games of [[], [own(2)]]) {
      const api = testApi({ store, games });
      expect(refusalOf(await api.get(path))).toBe("409 game-unavailable");
      expect(statusesOf(await api.at(id, tokens).log())).toBe("start join join deal");
    }
    const both = testApi({ store, games: [own(1), own(2)] });
    expect((await both.get(path)).body).toMatchObject({ version: 1, ply: 1 });
    expect((await both.post("/matches", { type: "acme.nim" })).body.match.version).toBe(2);
  });

  it("can't take a built-in type", () => {
    expect(() => testApi({ games: [nim] })).toThrow(/with a dot/);
  });

  it("stores nothing when its rules throw, and keeps the error on the server", async () => {
    const broken = own(1);
    broken.rules.apply = () => {
      throw new Error("private words");
    };
    const api = testApi({ games: [broken] });
    const match = await api.start({ type: "acme.nim" });
    const answer = await match.move(1, TAKE_ONE);
    expect([refusalOf(answer), answer.text.includes("private words")]).toEqual(["500 internal-error", false]);
    expect([api.errors.length, (await match.read()).last]).toEqual([1, 4]);
  });
});
