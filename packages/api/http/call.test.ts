import { describe, expect, it, vi } from "vitest";
import { testApi } from "../testing/harness.ts";
import { NIM, refusalOf, TAKE_ONE } from "../testing/matches.ts";

const nested = (depth) => `${'{"a":'.repeat(depth - 1)}{}${"}".repeat(depth - 1)}`;

describe("bad input gets its problem document and stores nothing", () => {
  it.each([
    ["not JSON", "{type: nim}", ""],
    ["an array", "[]", ""],
    ["another encoding", Buffer.from('{"type":"nim","name":"\xc0\xed\xff"}', "latin1"), ""],
    ["no type", {}, "type"],
    ["an unknown game", { type: "go" }, "type"],
    ["a name from Object's prototype", { type: "constructor" }, "type"],
    ["an x- name that is too long", { type: `x-${"a".repeat(31)}` }, "type"],
    ["an unknown field", { ...NIM, colour: "red" }, "colour"],
    ["an unknown option", { type: "nim", options: { heap: 3 } }, "options.heap"],
    ["an option out of range", { type: "only-forward", options: { width: 17 } }, "options.width"],
    ["a first mover with no seat", { type: "nineteen", options: { first: 2 } }, "options.first"],
    ["too many seats", { ...NIM, seats: ["me", "me", "me"] }, "seats"],
    ["an unknown seat", { ...NIM, seats: ["me", "computer:god"] }, "seats.1"],
    ["a computer in an x- match", { type: "x-go", seats: ["me", "computer:easy"] }, "seats.1"],
    ["a long name", { ...NIM, name: "a".repeat(41) }, "name"],
    ["a control character", { ...NIM, name: "a\u001b[2J" }, "name"],
    ["the server's own kind", { ...NIM, kind: "computer" }, "kind"],
    ["a clock of no time", { ...NIM, clock: { secondsPerMove: 0 } }, "clock.secondsPerMove"],
    ["a number beyond range", '{"type":"x-a","options":{"n":1e999}}', ""],
    ["half an emoji", { type: "x-a", options: { a: ["\ud83d"] } }, ""],
    ["half an emoji as a key", { type: "x-a", options: { "\ud83d": 1 } }, ""],
    ["a prototype", '{"type":"x-a","options":{"__proto__":{}}}', "__proto__"],
    ["33 levels", `{"type":"x-a","options":${nested(32)}}`, ""],
    ["10,000 levels", nested(10_000), ""],
  ])("%s", async (_, sent, path) => {
    const api = testApi();
    const append = vi.spyOn(api.store.log, "append");
    const { status, headers, body } = await api.post("/matches", sent);
    expect([status, headers.get("content-type"), headers.get("cache-control")]).toEqual([
      400,
      "application/problem+json",
      "no-store",
    ]);
    expect(body).toMatchObject({ status, code: "invalid-request", errors: [{ path }] });
    expect(body.detail).toContain(body.errors[0].message);
    expect(append).not.toHaveBeenCalled();
  });

  it("in a match", async () => {
    const api = testApi();
    const match = await api.start(NIM);
    const ships = await api.start({ type: "x-ships", options: { prepare: "deal" } });
    const append = vi.spyOn(api.store.log, "append");
    const invalid = [
      ...[0, -1, 1.5, "1"].map((take) => match.move(1, { heap: 0, take })),
      match.post(1, "moves"),
      match.move(1, TAKE_ONE, { next: 1 }),
      match.post(1, "moves", { finish: { winner: 1 } }),
      ...[" ", "a".repeat(501)].map((text) => match.post(1, "messages", { text })),
      match.post(1, "resign", {}, { key: "k".repeat(257) }),
      ...["after=-1", "after=x", "limit=0", "limit=1001", "wait=-1"].map((query) =>
        api.get(`${match.path}/events?${query}`),
      ),
    ];
    expect(new Set((await Promise.all(invalid)).map(refusalOf))).toEqual(new Set(["400 invalid-request"]));
    expect(refusalOf(await match.move(1, { text: "a".repeat(65_536) }))).toBe("413 too-large");
    expect(refusalOf(await ships.post(1, "prepare", { setup: { text: "я".repeat(1024) } }))).toBe(
      "413 too-large",
    );
    for (const path of ["/matches/1", "/matches/%zz", `/matches/${crypto.randomUUID()}`, "/nothing"]) {
      expect(refusalOf(await api.get(path))).toBe("404 not-found");
    }
    expect(append).not.toHaveBeenCalled();
  });
});

describe("an untidy request just works", () => {
  const text = JSON.stringify({ type: "nim", name: "Аня" });

  it.each([
    ["curl's Content-Type", text, { "Content-Type": "application/x-www-form-urlencoded" }],
    ["a byte-order mark", `\uFEFF${text}\r\n`, {}],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le"), {}],
    ["nulls for fields left out", { type: "nim", name: "Аня", options: null, clock: null, seats: null }, {}],
    [
      "nulls in a seat and a clock",
      {
        type: "2048",
        name: "Аня",
        seats: [{ seat: "me", name: null, kind: null }],
        clock: { secondsPerMove: 60, secondsToJoin: null },
      },
      {},
    ],
    ["spaces round a name", { type: "nim", name: " Аня\n" }, {}],
    ["2048 as a number", { type: 2048, name: "Аня" }, {}],
    ["32 levels", `{"type":"x-a","name":"Аня","options":${nested(31)}}`, {}],
  ])("%s", async (_, sent, headers) => {
    expect((await testApi().post("/matches", sent, { headers })).body.match.creator).toBe("Аня");
  });

  it("in either letter case, with a trailing slash and empty parameters", async () => {
    const api = testApi();
    const { id, tokens } = await api.start(NIM);
    const headers = { authorization: `bEARER  ${tokens[0]}` };
    expect((await api.get(`/matches/${id.toUpperCase()}/?wait=`, { headers })).body).toMatchObject({
      id,
      you: { player: 1 },
    });
  });

  it("with 40 characters from beyond the basic plane", async () => {
    const name = "𝔸".repeat(40);
    expect((await testApi().post("/matches", { ...NIM, name })).body.match.creator).toBe(name);
  });
});

it("lets any origin call", async () => {
  const api = testApi();
  const { status, headers } = await api.request("OPTIONS", "/matches");
  expect([status, headers.get("access-control-allow-origin")]).toEqual([204, "*"]);
  expect(headers.get("access-control-allow-headers")).toMatch(/Authorization.*Idempotency-Key/);
  expect((await api.get("/nothing")).headers.get("access-control-allow-origin")).toBe("*");
});
