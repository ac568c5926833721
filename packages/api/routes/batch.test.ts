import { describe, expect, it, vi } from "vitest";
import { verify } from "../../archive/index.ts";
import { game2048 } from "../../games/2048/game.ts";
import { advance } from "../../games/helpers/play.ts";
import { isDeadEnd } from "../../games/nineteen/dead-end.ts";
import { StoreUnavailable } from "../../log/errors.ts";
import { memoryStore } from "../../log/memory.ts";
import { hashText } from "../../machine/index.ts";
import { drawsAt, positionOf } from "../../match/index.ts";
import { makeCatalog } from "../../referee/index.ts";
import { bareApi } from "../testing/caller.ts";
import { testApi } from "../testing/harness.ts";
import { NIM, refusalOf, statusesOf, TAKE_ONE } from "../testing/matches.ts";

const OPEN = { type: "2048", options: { size: 5 }, openSeed: true };
const { rules } = game2048;

/** Plays on as a client would, from the public seed alone. */
function playAhead(match, count) {
  let position = positionOf(match);
  const moves = [];
  while (moves.length < count && !rules.outcome(position)) {
    const move = rules.moves(position)[0];
    moves.push(move);
    position = advance(
      rules,
      position,
      move,
      rules.draw(position, move, drawsAt(match.seed, match.ply + moves.length)),
    );
  }
  return { moves, state: position.state };
}

async function opened(count, api = testApi(), body = OPEN) {
  const match = await api.start(body);
  const view = await match.read();
  const { moves, state } = playAhead(view, count);
  const send = (fields = {}, more = {}) =>
    match.post(1, "moves/batch", { moves, after: view.last, ...fields }, more);
  return { api, match, view, moves, state, send };
}

/** Fails the append of one record, once. */
function failAt({ log }, number) {
  const append = log.append.bind(log);
  const spy = vi.spyOn(log, "append").mockImplementation(async (entry) => {
    if (entry.record.number !== number) return append(entry);
    spy.mockRestore();
    throw new StoreUnavailable("down");
  });
}

describe("an open seed", () => {
  it("is public from the start, proves an unfinished log's draws, and carries into the rematch", async () => {
    const { match, view, send } = await opened(5);
    await send();
    const log = await match.log();
    expect(log[0].payload.seed).toBe(view.seed);
    expect(verify(log, makeCatalog()).unchecked.join()).not.toContain("draws");
    log[0].payload.seed = "0".repeat(64);
    expect(verify(log, makeCatalog())).toMatchObject({ ok: false, number: 1 });
    await match.post(1, "resign");
    const { seed } = (await match.post(1, "rematch")).body.match;
    expect([seed.length, seed === view.seed]).toEqual([64, false]);
  });

  it("is refused with several seats, and absent by default", async () => {
    const api = testApi();
    expect((await api.post("/matches", { ...NIM, openSeed: true })).body.errors[0].path).toBe("openSeed");
    const sealed = await api.start({ type: "2048", openSeed: false });
    expect(JSON.stringify([await sealed.read(1), await sealed.log()])).not.toContain('"seed"');
  });

  it("ranks apart", async () => {
    const { api, match, send } = await opened(20);
    await send();
    await match.post(1, "resign");
    const listed = async (query) =>
      (await api.get(`/scores/2048?size=5&${query}`)).body.scores.map((row) => row.match);
    await vi.waitFor(async () => expect(await listed("openSeed=true")).toEqual([match.id]), 20_000);
    expect([await listed(""), await listed("openSeed=false")]).toEqual([[], []]);
  });
});

describe("a batch", () => {
  it("stores a record for each move, and ends where the client did", async () => {
    const { match, state, moves, send } = await opened(100, testApi(), { ...OPEN, options: { size: 6 } });
    const { status, body } = await send();
    expect([status, body.match.state, body.match.ply]).toEqual([201, state, 100]);
    expect(body.events.map(({ payload }) => payload.move)).toEqual(moves);
    expect(body.events).toEqual((await match.log()).slice(3));
    expect(refusalOf(await send({ moves: [...moves, moves[0]] }))).toBe("400 invalid-request");
  });

  it("stores nothing if a move is malformed, illegal or past the end, and names it", async () => {
    const match = await testApi().start({ type: "nineteen", options: { cells: [1, 1, 2, 2] } });
    const send = async (...moves) => {
      const { body } = await match.post(1, "moves/batch", { moves, after: 3 });
      return `${body.code} ${body.errors[0].path}`;
    };
    const [one, two] = [{ pair: [0, 1] }, { pair: [2, 3] }];
    expect(await send(one, { pair: 1 })).toMatch(/^invalid-request moves.1/);
    expect(await send(one, one)).toBe("illegal-move moves.1");
    expect(await send(one, two, { append: true })).toBe("illegal-move moves.2");
    const finishing = () => match.post(1, "moves/batch", { moves: [one, two], after: 3 });
    const { body } = await finishing();
    expect(statusesOf(body.events)).toBe("move move finish");
    expect(await finishing()).toMatchObject({ status: 200, body });
  });

  it("needs one seat, and an open seed where draws follow moves", async () => {
    const api = testApi();
    for (const [body, move] of [
      [NIM, TAKE_ONE],
      [{ type: "2048" }, { direction: "left" }],
    ])
      expect(refusalOf(await (await api.start(body)).post(1, "moves/batch", { moves: [move] }))).toBe(
        "403 not-allowed",
      );
  });

  it.each([
    ["`after`", {}, {}],
    ["its key", { after: undefined }, { key: "k" }],
  ])("is finished by a repeat on another server, known by %s", async (_, fields, more) => {
    const { api, match, moves, state, view, send } = await opened(30);
    failAt(api.store, 14);
    expect(refusalOf(await send(fields, more))).toBe("503 store-unavailable");
    await match.post(1, "messages", { text: "In between" });
    const elsewhere = testApi({ store: api.store }).at(match.id, match.tokens);
    const repeat = () => elsewhere.post(1, "moves/batch", { moves, after: view.last, ...fields }, more);
    const { status, body } = await repeat();
    expect([status, body.events.length, body.match.ply, body.match.state]).toEqual([200, 30, 30, state]);
    await match.move(1, body.match.moves[0]);
    expect(await repeat()).toMatchObject({ status: 200, body: { events: body.events, match: { ply: 31 } } });
    expect(verify(await match.log(), makeCatalog())).toMatchObject({ ok: true });
  });

  it("isn't finished on top of another device's move or undo", async () => {
    const { api, match, send } = await opened(30);
    failAt(api.store, 14);
    await send();
    await match.post(1, "undo");
    expect([refusalOf(await send()), (await match.read()).ply]).toEqual(["409 stale", 9]);
  });

  it("is stored once when copies of it race on two servers", async () => {
    const { api, match, moves, state, view, send } = await opened(40);
    const elsewhere = testApi({ store: api.store }).at(match.id, match.tokens);
    const answers = await Promise.all([
      send(),
      elsewhere.post(1, "moves/batch", { moves, after: view.last }),
      send(),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    for (const { body } of answers) expect(body.events).toEqual(answers[0].body.events);
    expect(await match.read()).toMatchObject({ ply: 40, state });
  });
});

it("never deals a Nineteen board that is dead from the start, and the log still verifies", async () => {
  let drawn = 0;
  const entropy = (bytes) => hashText(`${drawn++}`).slice(0, 2 * bytes);
  const api = bareApi({ store: memoryStore(), entropy });
  for (let deal = 0; deal < 60; deal++) {
    const seats = deal % 2 ? ["me"] : ["me", "me"];
    const match = await api.start({ type: "nineteen", options: { width: 4, sum: 30, level: "hard" }, seats });
    expect(isDeadEnd(positionOf(await match.read()))).toBe(false);
    await match.post(1, "resign");
    expect(verify(await match.log(), makeCatalog())).toMatchObject({ ok: true, unchecked: [] });
  }
});
