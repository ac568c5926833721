import { describe, expect, it, vi } from "vitest";
import { memoryStore } from "../../log/memory.ts";
import { bareApi } from "../testing/caller.ts";
import { testApi } from "../testing/harness.ts";
import { NIM, refusalOf, statusesOf, TAKE_ONE } from "../testing/matches.ts";

/** Starts a request, and resolves once it has had its first look at the store. */
async function held(api, request) {
  const read = vi.spyOn(api.store.log, "read");
  const answer = request();
  await vi.waitFor(() => expect(read).toHaveResolved(), { timeout: 60_000 });
  read.mockRestore();
  return { answer };
}

describe("events", () => {
  it("come in pages", async () => {
    const api = testApi();
    const { path } = await api.start(NIM);
    expect((await api.get(`${path}/events?limit=3`)).body).toMatchObject({
      next: 3,
      more: true,
      retryAfterMs: 0,
    });
    const { body } = await api.get(`${path}/events?after=3&limit=1`);
    expect(body).toMatchObject({ events: [{ number: 4 }], next: 4, more: false, retryAfterMs: 2000 });
    expect((await api.get(`${path}/events?after=4`)).body).toMatchObject({
      events: [],
      next: 4,
      more: false,
    });
    expect(refusalOf(await api.get(`${path}/events?after=5`))).toBe("400 ahead-of-log");
    expect(refusalOf(await api.get(`/matches/${crypto.randomUUID()}/events?after=5`))).toBe("404 not-found");
  });

  it.each([
    [10, 300, false],
    [20_000, 49, true],
  ])("read little more than they serve, with moves of %i bytes", async (bytes, served, more) => {
    const api = bareApi({ store: memoryStore() });
    const match = await api.start({ type: "x-long", seats: ["me"] });
    for (let n = 0; n < 300; n++) await match.move(1, { text: "a".repeat(bytes) });
    const read = vi.spyOn(api.core.store.log, "read");
    const { body } = await api.get(`${match.path}/events?after=3&limit=1000`);
    expect(body).toMatchObject({ next: 3 + served, more });
    expect(read.mock.settledResults.flatMap(({ value }) => value)).toHaveLength(more ? 128 : 301);
    expect(await match.log()).toHaveLength(303);
  });

  it("stop a page at 1 MB and lose nothing", async () => {
    const api = testApi();
    const match = await api.start({ type: "x-large", seats: ["me"] });
    for (let n = 0; n < 40; n++) await match.move(1, { n, text: "я".repeat(32_000) });
    const { text, body } = await api.get(`${match.path}/events`);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(1_000_000);
    expect(body.more).toBe(true);
    expect((await match.log()).slice(3).map(({ payload }) => payload.move.n)).toEqual([...Array(40).keys()]);
  });
});

describe.each(["the same server", "another server"])("a held request, with the move made on %s,", (where) => {
  async function setUp() {
    const api = testApi();
    const match = await api.start(NIM);
    const mover =
      where === "the same server" ? match : testApi({ store: api.store }).at(match.id, match.tokens);
    return { api, match, mover };
  }

  it("gets the new record", async () => {
    const { api, match, mover } = await setUp();
    const { answer } = await held(api, () => api.get(`${match.path}/events?after=4&wait=999`));
    await mover.move(1, TAKE_ONE);
    expect((await answer).body).toMatchObject({ events: [{ number: 5 }], retryAfterMs: 0 });
  });

  it("waits through a message for its turn", async () => {
    const { api, match, mover } = await setUp();
    const { answer } = await held(api, () => api.get(`${match.path}?wait=20`, { token: match.tokens[1] }));
    await mover.post(1, "messages", { text: "one moment" });
    await mover.move(1, TAKE_ONE);
    expect((await answer).body).toMatchObject({ turn: [2], you: { player: 2 } });
  });

  it("answers a move with the reply", async () => {
    const { match, mover } = await setUp();
    const answer = match.post(
      1,
      "moves?wait=20",
      { move: TAKE_ONE },
      { headers: { Prefer: "return=minimal" } },
    );
    await vi.waitFor(async () => expect((await mover.read()).ply).toBe(1), { timeout: 60_000 });
    await mover.move(2, TAKE_ONE);
    const { body } = await answer;
    expect(Object.keys(body)).toEqual(["event", "events"]);
    expect(statusesOf(body.events)).toBe("move");
  });
});

it("ends a hold empty when its time is up, or when the server closes", async () => {
  const api = testApi();
  const { path } = await api.start(NIM);
  expect((await api.get(`${path}/events?after=4&wait=0.05`)).body).toMatchObject({
    events: [],
    retryAfterMs: 0,
  });
  const { answer } = await held(api, () => api.get(`${path}/events?after=4&wait=20`));
  await api.app.close();
  expect((await answer).body).toMatchObject({ events: [], retryAfterMs: 2000 });
});

it("advises a pause where the server holds nothing", async () => {
  const api = testApi({ maxWait: 0 });
  const { path } = await api.start(NIM);
  expect((await api.get(`${path}/events?after=4&wait=20`)).body.retryAfterMs).toBe(2000);
  expect((await api.get("/server")).body.maxWait).toBe(0);
});
