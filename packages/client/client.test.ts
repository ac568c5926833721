import { HttpResponse, http } from "msw";
import { describe, expect, it, vi } from "vitest";
import { statusesOf } from "../api/testing/matches.ts";
import { Client, join, TurnlogError, watch } from "./index.ts";
import { finishing, mockedServer, PROXY_PAGE, SERVER } from "./testing/mocked-server.ts";

const server = mockedServer();
const TAKE_ONE = { heap: 0, take: 1 };

async function seated() {
  const client = new Client(`${SERVER}/api/v1/`);
  const { match, seats } = await client.create({ type: "nim", options: { heaps: [2] } });
  return { client, seats, first: client.match(match.id, seats[0].token), second: await join(seats[1].link) };
}

it("plays a match from an invitation, with each record seen once", async () => {
  const { first, second, seats } = await seated();
  const seen = (async () => {
    const records = [];
    for await (const record of watch(seats[0].link).records()) records.push(record);
    return records;
  })();
  const turn = second.waitForTurn();
  await first.move(TAKE_ONE);
  const { moves, last } = await finishing(turn);
  const { match } = await (await join(second.link)).move(moves[0], { after: last });
  expect(match.result).toEqual({ winner: 2, reason: "rules", why: "took-last" });
  expect(statusesOf(await finishing(seen))).toBe("start join join deal move move finish");
  expect(await first.records({ after: match.last }).next()).toEqual({ done: true, value: undefined });
  await first.message("Well played");
  const rest = [];
  for await (const record of first.records({ after: 5 })) rest.push(record);
  expect(statusesOf(rest)).toBe("move finish");
});

it("can end a wait for an undo request, even an earlier one, but only if asked to", async () => {
  const client = new Client(SERVER);
  const { match, seats } = await client.create({ type: "nim" });
  const [first, second] = [client.match(match.id, seats[0].token), await join(seats[1].link)];
  await first.move(TAKE_ONE);
  await second.move(TAKE_ONE);
  await first.undo();
  const turn = second.waitForTurn();
  const asked = await second.waitForTurn({ orUndoRequest: true });
  expect(asked).toMatchObject({ turn: [1], undoRequest: { awaiting: [2] } });
  await first.move(TAKE_ONE);
  expect(await finishing(turn)).toMatchObject({ turn: [2], undoRequest: null });
});

describe("a command whose answer is lost after it was stored", () => {
  const losing = (path) =>
    server.use(
      http.post(
        `${SERVER}/api/v1${path}`,
        async ({ request }) => {
          await server.api().app.fetch(request);
          return HttpResponse.error();
        },
        { once: true },
      ),
    );

  it("creates one match, takes one seat and stores one move", async () => {
    for (const path of ["/matches", "/matches/:id/join", "/matches/:id/moves"]) losing(path);
    const { first, second } = await finishing(seated());
    expect((await finishing(first.move(TAKE_ONE))).match.ply).toBe(1);
    expect(await second.read()).toMatchObject({ last: 5, you: { player: 2 } });
    const names = [];
    for await (const name of server.api().store.log.names()) names.push(name);
    expect([names, server.requests.filter(({ method }) => method === "POST").length]).toEqual([
      [first.id],
      6,
    ]);
  });
});

it("counts a subscription as ended if it is gone on a retry, but not on the first try", async () => {
  const { first } = await seated();
  await expect(first.unsubscribe("sub_1")).rejects.toMatchObject({ code: "not-found" });
  server.use(http.delete("*", () => HttpResponse.error(), { once: true }));
  expect(await finishing(first.unsubscribe("sub_1"))).toBeUndefined();
});

describe("a passing fault", () => {
  const problem = (status, code, seconds) => () =>
    HttpResponse.json({ code, detail: "Busy." }, { status, headers: { "Retry-After": seconds } });

  it.each([
    ["429", problem(429, "rate-limited", "7"), 7000],
    ["503", problem(503, "store-unavailable", "3"), 3000],
    ["a proxy's error page", () => HttpResponse.html(PROXY_PAGE, { status: 502 }), 125],
    ["a captive portal's page", () => HttpResponse.html(PROXY_PAGE), 125],
    ["no answer at all", () => new Promise(() => {}), 20_000],
  ])("%s is retried with the same key, and no sooner than it should be", async (_, fault, leastMs) => {
    const { first } = await seated();
    server.use(http.post("*/moves", fault, { once: true }));
    expect((await finishing(first.move(TAKE_ONE))).event.number).toBe(5);
    const [failed, retried] = server.requests.slice(-2);
    expect([retried.url, retried.key]).toEqual([failed.url, expect.stringContaining(failed.key)]);
    expect(retried.at - failed.at).toBeGreaterThanOrEqual(leastMs);
  });
});

describe("errors", () => {
  it("carry the server's code, and aren't retried", async () => {
    const { second } = await seated();
    const before = server.requests.length;
    const error = await second.move({ heap: 0 }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TurnlogError);
    expect(error).toMatchObject({ code: "invalid-request", status: 400, errors: [{ path: "move.take" }] });
    expect(server.requests.length - before).toBe(1);
  });

  it("name a server that stays down", async () => {
    server.use(http.all("*", () => HttpResponse.error()));
    const error = await finishing(new Client(SERVER).games().catch((thrown) => thrown));
    expect(error).toMatchObject({
      code: "unreachable",
      transient: true,
      message: expect.stringContaining(SERVER),
    });
  });

  it("name a wrong link or address", async () => {
    await expect(join("hello")).rejects.toMatchObject({ code: "invalid-link" });
    expect(() => new Client("localhost:8787")).toThrow(/isn't a server's address/);
  });

  it("give way to an abort, also between retries", async () => {
    server.use(http.all("*", () => HttpResponse.error()));
    const controller = new AbortController();
    const failure = new Client(SERVER).games({ signal: controller.signal }).catch((thrown) => thrown);
    await vi.waitFor(() => expect(server.requests.length).toBeGreaterThan(0), { timeout: 60_000 });
    controller.abort(new Error("enough"));
    expect((await failure).message).toBe("enough");
  });
});
