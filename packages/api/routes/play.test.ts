import { describe, expect, it } from "vitest";
import { builtInGames } from "../../games/list.ts";
import { evolve, seedCommitment, setupCommitment } from "../../match/index.ts";
import { testApi } from "../testing/harness.ts";
import { NIM, ONLY_FORWARD, playOut, refusalOf, statusesOf, TAKE_ONE } from "../testing/matches.ts";

describe("a match of Only Forward", () => {
  it("goes from an invitation to a result that its commitments prove", async () => {
    const api = testApi();
    const created = await api.post("/matches", { ...ONLY_FORWARD, name: "Ann" });
    const { match, seats } = created.body;
    expect(created.status).toBe(201);
    expect(match).toMatchObject({
      phase: "joining",
      seats: ["me", "invite"],
      turn: [],
      state: null,
      moves: [],
    });
    expect(seats[1].link).toBe(`http://localhost/m/${match.id}#invite=${seats[1].invite}`);

    const table = api.at(match.id, [seats[0].token]);
    expect((await table.post(1, "prepare", { setup: { rows: [0, 2] } })).status).toBe(201);
    const joined = await table.post(0, "join", { invite: seats[1].invite, name: "Боря", kind: "bot" });
    expect(joined.body).toMatchObject({
      player: 2,
      match: { phase: "preparing", turn: [2], you: { player: 2 } },
    });
    table.tokens.push(joined.body.token);
    expect((await table.read(1)).you).toEqual({ player: 1, setup: { rows: [0, 2] } });

    const dealt = (await table.post(2, "prepare", { setup: { rows: [1, 2] } })).body.match;
    expect(dealt).toMatchObject({
      phase: "playing",
      turn: [1],
      state: {
        pieces: [
          [0, 2],
          [1, 2],
        ],
      },
    });
    expect(dealt.moves).toEqual([1, 2, 3].map((steps) => ({ column: 0, steps })));

    const last = (await table.move(1, { column: 0, steps: 3 })).body;
    expect(last.match.result).toEqual({ winner: 1, reason: "rules", why: "no-move" });
    expect(statusesOf(last.events)).toBe("finish");

    const log = await table.log();
    expect(statusesOf(log)).toBe("start join prepare join prepare deal move finish");
    expect(Object.keys(log[0])).toEqual(["type", "name", "number", "status", "payload", "player", "date"]);
    expect(log[7].player).toBe(1);
    expect(seedCommitment(log[7].payload.seed)).toBe(log[0].payload.commitment);
    const { setup, salt } = log[5].payload.setups[1];
    expect(setupCommitment(match.id, 2, setup, salt)).toBe(log[4].payload.commitment);
  });

  it("can be lost before the first move", async () => {
    const match = await testApi().start(ONLY_FORWARD);
    await match.post(1, "prepare", { setup: { rows: [2, 2] } });
    const { body } = await match.post(2, "prepare", { setup: { rows: [2, 2] } });
    expect(body.match).toMatchObject({ ply: 0, result: { winner: 2, reason: "rules" } });
  });

  it("takes one setup from each seat", async () => {
    const match = await testApi().start(ONLY_FORWARD);
    expect(refusalOf(await match.post(1, "prepare", { setup: { rows: [0, 3] } }))).toBe("422 illegal-setup");
    expect(refusalOf(await match.move(1, { column: 0, steps: 1 }))).toBe("409 wrong-phase");
    await match.post(1, "prepare", { setup: { rows: [0, 0] } });
    expect(refusalOf(await match.post(1, "prepare", { setup: { rows: [1, 1] } }))).toBe("409 wrong-phase");
  });
});

describe.each(builtInGames.map((game) => [game.rules.type, game] as const))("%s", (type, game) => {
  it("folds on a client, from the log or from any served match, to what the server has", async () => {
    const options =
      type === "only-forward"
        ? {
            pieces: [
              [0, 0, 0],
              [0, 1, 0],
            ],
          }
        : {};
    const match = await testApi().start({ type, options });
    const { sides: _named, ...midway } = await playOut(match, 2);
    await playOut(match, 30);
    const { moves: _moves, descriptions: _words, sides: _sides, ...served } = await match.read();
    const log = await match.log();
    const fold = (from, records) =>
      records.reduce((sofar, record) => evolve(sofar, record, game.rules), from);
    expect(served.ply).toBeGreaterThan(2);
    expect(fold(null, log)).toEqual(served);
    expect(fold(midway, log.slice(midway.last))).toEqual(served);
  });
});

it("gives each match its own seed", async () => {
  const api = testApi();
  const logs = await Promise.all(
    Array.from({ length: 20 }, async () => (await api.start({ type: "2048" })).log()),
  );
  expect(new Set(logs.map(([start]) => start.payload.commitment)).size).toBe(20);
  expect(new Set(logs.map((log) => `${log[2].payload.state.cells}`)).size).toBeGreaterThan(8);
});

describe("joining", () => {
  it.each(["invite", "open"])(
    "lets one of 50 racing joins take an %s seat, and its token works",
    async (seat) => {
      const first = testApi();
      const servers = [first, testApi({ store: first.store })];
      const match = await first.start({ ...NIM, seats: [seat, "me"] }, { join: false });
      const body = { invite: match.seats[0].invite };
      const answers = await Promise.all(
        Array.from({ length: 50 }, (_, n) => servers[n % 2].post(`${match.path}/join`, body)),
      );
      const winners = answers.filter(({ status }) => status === 201);
      expect(winners).toHaveLength(1);
      expect(answers.filter((answer) => refusalOf(answer) === "409 seat-taken")).toHaveLength(49);
      expect(
        (await match.post(0, "moves", { move: TAKE_ONE }, { token: winners[0].body.token })).status,
      ).toBe(201);
    },
  );

  it("needs the right invitation, which may come as its whole link", async () => {
    const api = testApi();
    const [match, other] = [await api.start(NIM, { join: false }), await api.start(NIM, { join: false })];
    expect(refusalOf(await match.post(0, "join"))).toBe("403 invite-invalid");
    expect(refusalOf(await match.post(0, "join", { invite: other.seats[1].invite }))).toBe(
      "403 invite-invalid",
    );
    expect((await match.post(0, "join", { invite: ` <${match.seats[1].link}>.` })).status).toBe(201);
  });

  it("names seats by the joiner, else the organiser's label, else a default", async () => {
    const seats = [
      { seat: "invite", name: "Accounts", kind: "bot" },
      { seat: "invite", name: "Sales" },
      "invite",
    ];
    const match = await testApi().start({ type: "nineteen", name: "Organiser", seats }, { join: false });
    for (const [index, name] of [[2], [1, "Vera"], [0]])
      await match.post(0, "join", { invite: match.seats[index].invite, name });
    expect(await match.read()).toMatchObject({
      creator: "Organiser",
      players: [
        { player: 1, name: "Accounts", kind: "bot" },
        { player: 2, name: "Vera", kind: "human" },
        { player: 3, name: "Player 3", kind: "human" },
      ],
    });
  });
});

describe("resigning", () => {
  it("gives the win to the other seat, once", async () => {
    const match = await testApi().start(NIM);
    expect((await match.post(2, "resign")).body.match.result).toEqual({ winner: 1, reason: "resign", by: 2 });
    expect(refusalOf(await match.post(1, "resign"))).toBe("409 wrong-phase");
  });

  it("leaves no winner among three", async () => {
    const match = await testApi().start({ type: "nineteen", seats: ["me", "invite", "invite"] });
    const { result } = (await match.post(3, "resign")).body.match;
    expect(result).toEqual({ winner: null, reason: "resign", by: 3, places: [1, 1, 3], scores: [0, 0, 0] });
  });

  it("keeps a solo win and its score", async () => {
    const match = await testApi().start({
      type: "2048",
      options: { cells: [512, 0, 0, 0, 0, 0, 0, 0, 0], score: 40 },
    });
    expect((await match.post(1, "resign")).body.match.result).toEqual({
      winner: 1,
      reason: "resign",
      by: 1,
      scores: [40],
    });
  });

  it("cancels before play opens, as the host may until then", async () => {
    const api = testApi();
    const waiting = await api.start(NIM, { join: false });
    const { body } = await waiting.post(0, "resign", undefined, { token: waiting.host });
    expect(body.match.result).toEqual({ winner: null, reason: "cancelled" });
    expect(refusalOf(await waiting.post(0, "join", { invite: waiting.seats[1].invite }))).toBe(
      "409 wrong-phase",
    );
    const playing = await api.start(NIM);
    expect(refusalOf(await playing.post(0, "resign", undefined, { token: playing.host }))).toBe(
      "403 not-allowed",
    );
  });
});

describe("computer seats", () => {
  it("prepare, and reply within the answer to a move", async () => {
    const match = await testApi().start({
      type: "only-forward",
      options: { first: 1 },
      seats: ["me", "computer:expert"],
    });
    const dealt = (await match.post(1, "prepare", { setup: { rows: Array(8).fill(0) } })).body.match;
    const { body } = await match.move(1, dealt.moves[0]);
    expect(body.events).toMatchObject([{ status: "move", player: 2 }]);
    expect(body.match).toMatchObject({ ply: 2, turn: [1] });
  });

  it("play each other one move a request", async () => {
    const api = testApi();
    const match = await api.start({ ...NIM, seats: ["computer:easy", "computer:expert"] });
    let moves = 0;
    for (let after = 4, finished = false; !finished; moves++) {
      const { body } = await api.get(`${match.path}/events?after=${after}&wait=20`);
      expect(statusesOf(body.events)).toMatch(/^move( finish)?$/);
      finished = body.events.length === 2;
      after = body.next;
    }
    expect(await match.read()).toMatchObject({ ply: moves, result: { reason: "rules" } });
  });
});

describe("an x- match", () => {
  it("keeps the turn round the table, or as the mover says, until a seat declares the end", async () => {
    const match = await testApi().start({
      type: "x-Морской бой",
      options: { any: [1] },
      seats: ["me", "me", "me"],
    });
    expect(await match.read()).toMatchObject({
      phase: "playing",
      state: null,
      moves: null,
      options: { any: [1] },
    });
    expect((await match.move(1, { shot: "a1" })).body.match.turn).toEqual([2]);
    expect((await match.move(2, {}, { next: 2 })).body.match.turn).toEqual([2]);
    expect(refusalOf(await match.move(2, {}, { next: 4 }))).toBe("422 illegal-move");
    expect(refusalOf(await match.post(1, "moves", { finish: { winner: 1 } }))).toBe("409 not-your-turn");
    expect(refusalOf(await match.post(2, "hint"))).toBe("403 not-allowed");
    const { body } = await match.move(2, { shot: "b2" }, { finish: { winner: 3 } });
    expect(body.match).toMatchObject({ ply: 3, result: { winner: 3, reason: "rules" } });
  });

  it.each(["deal", "finish"])("reveals setups at the %s", async (prepare) => {
    const match = await testApi().start({ type: "x-ships", options: { prepare } });
    for (const seat of [1, 2]) await match.post(seat, "prepare", { setup: { ship: `harbour ${seat}` } });
    const { body } = await match.post(1, "moves", { finish: { winner: null } });
    expect(body.event).toMatchObject({ status: "finish", player: 0, payload: { declaredBy: 1 } });
    const telling = (await match.log()).filter((record) => JSON.stringify(record).includes("harbour 2"));
    expect(statusesOf(telling)).toBe(prepare);
  });

  it("seats 99 with the largest setups", async () => {
    const match = await testApi().start({
      type: "x-crowd",
      options: { prepare: "deal" },
      seats: Array(99).fill("me"),
    });
    const setup = { s: '"'.repeat(1020) };
    for (let seat = 1; seat <= 99; seat++)
      expect((await match.post(seat, "prepare", { setup })).status).toBe(201);
    expect((await match.log()).at(-1).payload.setups).toHaveLength(99);
  });
});
