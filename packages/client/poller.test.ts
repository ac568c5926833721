import { HttpResponse, http } from "msw";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { NIM, TAKE_ONE } from "../api/testing/matches.ts";
import { Client, TurnlogError } from "./index.ts";
import { Poller } from "./poller.ts";
import { finishing, mockedServer, PROXY_PAGE, passing, SERVER } from "./testing/mocked-server.ts";

const server = mockedServer();

async function following(options = {}) {
  const match = await server.api().start(NIM);
  const [numbers, troubles] = [[], []];
  const onConnection = (trouble) => troubles.push(trouble?.code ?? "online");
  const poller = new Client(SERVER).match(match.id).poller({ onConnection, ...options });
  const controller = new AbortController();
  const running = (async () => {
    for await (const batch of poller.batches(controller.signal))
      numbers.push(...batch.map(({ number }) => number));
  })().catch((error) => error);
  onTestFinished(() => controller.abort());
  await passing(500);
  return { match, poller, numbers, troubles, running };
}

async function pollsIn(seconds) {
  const before = server.requests.length;
  await passing(seconds * 1000);
  return server.requests.length - before;
}

function fakePage() {
  const page = Object.assign(new EventTarget(), { visibilityState: "visible" });
  const window = new EventTarget();
  vi.stubGlobal("document", page);
  for (const name of ["addEventListener", "removeEventListener"])
    vi.stubGlobal(name, window[name].bind(window));
  return {
    turn(visibilityState) {
      Object.assign(page, { visibilityState }).dispatchEvent(new Event("visibilitychange"));
    },
    goOffline: () => window.dispatchEvent(new Event("offline")),
    comeOnline: () => window.dispatchEvent(new Event("online")),
  };
}

describe("where the server holds requests", () => {
  it("sees a move at once, for one request every 20 seconds", async () => {
    const { match, numbers } = await following();
    expect(await pollsIn(61)).toBe(3);
    await match.move(1, TAKE_ONE);
    await passing(200);
    expect(numbers).toEqual([1, 2, 3, 4, 5]);
  });

  it("reports at once that the browser has gone offline", async () => {
    const page = fakePage();
    const { troubles } = await following();
    server.use(http.get("*/events", () => HttpResponse.error()));
    page.goOffline();
    await passing(200);
    expect(troubles).toEqual(["unreachable"]);
  });

  it("frees a hidden tab's connection and still keeps up", async () => {
    const page = fakePage();
    const { match, numbers } = await following();
    page.turn("hidden");
    await passing(500);
    expect(server.requests.at(-1).url).toContain("wait=0");
    await match.move(1, TAKE_ONE);
    await passing(2500);
    expect(numbers.at(-1)).toBe(5);
  });
});

describe("where it doesn't", () => {
  it("polls every 2 s while waiting, backs off after a quiet minute, and speeds up on news", async () => {
    server.stopHolding();
    const { match } = await following();
    expect(await pollsIn(20)).toBe(10);
    await passing(460_000);
    expect(await pollsIn(60)).toBe(2);
    await match.move(1, TAKE_ONE);
    await passing(30_000);
    expect(await pollsIn(20)).toBe(10);
  });

  it("polls every 15 s on its own turn, and sooner once it has moved", async () => {
    server.stopHolding();
    let mine = true;
    const { match, poller, numbers } = await following({ isMyTurn: () => mine });
    expect(await pollsIn(60)).toBe(4);
    await match.move(1, TAKE_ONE);
    mine = false;
    poller.advance(5);
    await match.move(2, TAKE_ONE);
    expect(await pollsIn(2.5)).toBe(1);
    expect(numbers).toEqual([1, 2, 3, 4, 6]);
  });

  it.each([
    [3, 2, true],
    [5, 3, true],
    [40, 4.5, true],
    [40, 2, false],
  ])(
    "after a reply that took %d s, first polls %d s after its own move (unhurried: %s)",
    async (took, pause, unhurried) => {
      server.stopHolding();
      const { match, poller } = await following({ isUnhurried: () => unhurried });
      await match.move(1, TAKE_ONE);
      poller.advance(5);
      await passing(took * 1000);
      await match.move(2, TAKE_ONE);
      await passing(2500);
      await match.move(1, TAKE_ONE);
      poller.advance(7);
      expect([await pollsIn(pause - 0.2), await pollsIn(0.4), await pollsIn(2)]).toEqual([0, 1, 1]);
    },
  );

  it("polls once a minute in a hidden tab, and at once on return", async () => {
    server.stopHolding();
    const page = fakePage();
    await following();
    page.turn("hidden");
    await passing(500);
    expect(await pollsIn(185)).toBe(3);
    page.turn("visible");
    expect(await pollsIn(0.2)).toBe(1);
  });
});

describe("an outage", () => {
  it.each([
    ["unreachable", () => HttpResponse.error()],
    ["unexpected-answer", () => HttpResponse.html(PROXY_PAGE, { status: 403 })],
    [
      "store-unavailable",
      () => HttpResponse.json({ code: "store-unavailable", detail: "Down." }, { status: 503 }),
    ],
  ])("that is %s is reported once, waited out gently and caught up after", async (code, fault) => {
    server.stopHolding();
    const { match, numbers, troubles } = await following();
    server.use(http.get("*/events", fault));
    await match.move(1, TAKE_ONE);
    await match.move(2, TAKE_ONE);
    expect(await pollsIn(60)).toBeLessThan(20);
    server.heal();
    await passing(8500);
    expect([numbers, troubles]).toEqual([
      [1, 2, 3, 4, 5, 6],
      [code, "online"],
    ]);
  });

  it("ends as soon as the browser is back online", async () => {
    server.stopHolding();
    const page = fakePage();
    const { troubles } = await following();
    server.use(http.get("*/events", () => HttpResponse.error()));
    await passing(60_000);
    server.heal();
    page.comeOnline();
    await passing(200);
    expect(troubles.at(-1)).toBe("online");
  });

  it("lasts as long as Retry-After says", async () => {
    server.stopHolding();
    await following();
    const headers = { "Retry-After": "30" };
    server.use(
      http.get("*/events", () =>
        HttpResponse.json({ code: "rate-limited", detail: "Slow." }, { status: 429, headers }),
      ),
    );
    expect(await pollsIn(30)).toBe(1);
  });
});

describe("a wait for a turn", () => {
  async function waiting(options) {
    server.stopHolding();
    const match = await server.api().start(NIM);
    const seat = new Client(SERVER).match(match.id, match.tokens[1]);
    const waited = seat.waitForTurn(options).catch((error) => error);
    await passing(500);
    return { match, waited };
  }

  it("is paced and backs off like any poll", async () => {
    const { match, waited } = await waiting();
    expect(await pollsIn(20)).toBe(10);
    await passing(460_000);
    expect(await pollsIn(60)).toBe(2);
    await match.move(1, TAKE_ONE);
    expect(await finishing(waited)).toMatchObject({ turn: [2] });
  });

  it("gives up on an outage after `retryForMs`", async () => {
    const { waited } = await waiting({ retryForMs: 5_000 });
    server.use(http.get("*/matches/*", () => HttpResponse.error()));
    expect(await pollsIn(10)).toBeGreaterThan(1);
    expect(await pollsIn(60)).toBe(0);
    expect(await waited).toMatchObject({ code: "unreachable" });
  });

  it("ends with its signal", async () => {
    const controller = new AbortController();
    const { waited } = await waiting({ signal: controller.signal });
    controller.abort("Enough");
    expect([await waited, await pollsIn(10)]).toEqual(["Enough", 0]);
  });
});

it("carries on after a refusal that its source doesn't end on, and asks again as soon as that is over", async () => {
  const answers = [
    new TurnlogError("internal-error", "Oops."),
    null,
    "news",
    new TurnlogError("not-found", "Gone."),
  ];
  const [waits, taken] = [[], []];
  const poller = new Poller({
    async ask({ wait }) {
      const answer = answers[waits.push(wait) - 1];
      if (answer instanceof Error) throw answer;
      return answer;
    },
    gapMs: () => 10_000,
    endsOn: ({ code }) => code === "not-found",
  });
  const following = poller.follow(undefined, (news) => taken.push(news)).catch((error) => error);
  await passing(1_000);
  expect([waits, taken]).toEqual([[20, 0, 20], ["news"]]);
  expect(await finishing(following)).toMatchObject({ code: "not-found" });
});

it("throws a refusal", async () => {
  const { running } = await following({ after: 99 });
  expect(await finishing(running)).toMatchObject({ code: "ahead-of-log" });
});
