import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dropCheckpoints } from "../../referee/storage/checkpoints.ts";
import { testApi } from "../testing/harness.ts";
import { NIM, playOut, refusalOf, statusesOf, TAKE_ONE } from "../testing/matches.ts";

const positionOf = ({ ply, state, turn, moves }) => ({ ply, state, turn, moves });

describe("undo with no other person", () => {
  it("takes back the caller's move and the computer's reply", async () => {
    const match = await testApi().start({ ...NIM, seats: ["me", "computer:expert"] });
    expect(refusalOf(await match.post(1, "undo"))).toBe("422 illegal-move");
    const before = await playOut(match, 1);
    await match.move(1, before.moves[0]);
    const { body } = await match.post(1, "undo");
    expect(body.event).toMatchObject({ status: "undo", payload: { to: 2, state: before.state, turn: 1 } });
    expect(positionOf(body.match)).toEqual(positionOf(before));
    expect(refusalOf(await match.post(1, "undo", { to: 2 }))).toBe("422 illegal-move");
  });

  it("can't reroll a tile", async () => {
    const match = await testApi().start({ type: "2048" });
    for (let ply = 0; ply < 8; ply++) {
      const [move] = (await match.read()).moves;
      const { draw } = (await match.move(1, move)).body.event.payload;
      await match.post(1, "undo");
      expect((await match.move(1, move)).body.event.payload.draw).toEqual(draw);
    }
  });

  it("restores each earlier position, across checkpoints, other undos and restarts", async () => {
    const games = [
      { type: "2048", options: { size: 6 } },
      { type: "nineteen", options: { append: "any", level: "hard" } },
      { type: "nim", options: { heaps: Array(10).fill(99) }, seats: ["me", "me"] },
      {
        type: "only-forward",
        options: { height: 32, pieces: [Array(16).fill(0), Array(16).fill(0)] },
        seats: ["me", "me"],
      },
    ];
    const round = fc.record({
      moves: fc.integer({ min: 1, max: 90 }),
      back: fc.nat(150),
      forget: fc.boolean(),
    });
    const property = fc.asyncProperty(
      fc.constantFrom(...games),
      fc.array(round, { minLength: 3, maxLength: 5 }),
      async (game, rounds) => {
        const api = testApi();
        const match = await api.start(game);
        const line = [await match.read()];
        for (const { moves, back, forget } of rounds) {
          for (let made = 0; made < moves && !line.at(-1).result; made++) {
            line.push((await match.move(line.at(-1).turn[0], line.at(-1).moves[0])).body.match);
          }
          if (line.at(-1).result) return;
          if (forget) await dropCheckpoints(api.store.side, match.id);
          line.length = Math.max(1, line.length - 1 - back);
          const restarted = testApi({ store: api.store }).at(match.id, match.tokens);
          const { body } = await restarted.post(1, "undo", { to: line.length - 1 });
          expect(positionOf(body.match)).toEqual(positionOf(line.at(-1)));
        }
      },
    );
    await fc.assert(property, { seed: 19, numRuns: 16 });
  });

  it("finds a seat's last move far back in the log", async () => {
    const match = await testApi().start({ type: "x-solo", seats: ["me", "me"] });
    await match.move(1, {});
    for (let n = 0; n < 200; n++) await match.move(2, {}, { next: 2 });
    expect((await match.post(1, "undo")).body.match).toMatchObject({ ply: 0, turn: [1] });
  });

  it("is refused once the seed is public", async () => {
    const match = await testApi().start({ ...NIM, seats: ["me", "me"] });
    await playOut(match);
    expect(refusalOf(await match.post(1, "undo"))).toBe("409 wrong-phase");
  });
});

describe("undo between people", () => {
  async function requested(body = NIM) {
    const match = await testApi().start(body);
    await playOut(match, 1);
    return { match, answer: await match.post(1, "undo") };
  }

  it("waits for everyone else to accept", async () => {
    const { match, answer } = await requested({
      type: "nineteen",
      options: { deal: "classic" },
      seats: ["me", "invite", "invite"],
    });
    expect(answer.body.match).toMatchObject({ ply: 1, undoRequest: { player: 1, to: 0, awaiting: [2, 3] } });
    expect(refusalOf(await match.post(1, "undo/answer", { accept: true }))).toBe("403 not-allowed");
    expect((await match.post(3, "undo/answer", { accept: true })).body.match.ply).toBe(1);
    const { body } = await match.post(2, "undo/answer", { accept: true });
    expect(body.match).toMatchObject({ ply: 0, turn: [1], undoRequest: null, state: { scores: [0, 0, 0] } });
    expect(statusesOf((await match.log()).slice(-4))).toBe("undo-request undo-answer undo-answer undo");
  });

  it.each([
    ["a no", (match) => match.post(2, "undo/answer", { accept: false })],
    ["the next move", (match) => match.move(2, TAKE_ONE)],
    ["its withdrawal", (match) => match.post(1, "undo/answer", { accept: false })],
  ])("ends with %s", async (_, decline) => {
    const { match } = await requested();
    expect((await decline(match)).body.match.undoRequest).toBeNull();
    expect(refusalOf(await match.post(2, "undo/answer", { accept: true }))).toBe("409 wrong-phase");
    expect((await match.read()).counts.undo).toBeUndefined();
  });

  it("doesn't take a yes to one request for a yes to the next", async () => {
    const { match, answer } = await requested();
    await match.post(1, "undo", { to: 0 });
    const after = answer.body.match.last;
    expect(refusalOf(await match.post(2, "undo/answer", { accept: true, after }))).toBe("409 stale");
  });
});

describe("hints", () => {
  it("give the perfect move, and aren't allowed against a person", async () => {
    const api = testApi();
    const solo = await api.start({ type: "nim", seats: ["me", "computer:easy"] });
    expect((await solo.post(1, "hint")).body.event).toMatchObject({
      status: "hint",
      payload: { move: { heap: 0, take: 2 } },
    });
    expect(refusalOf(await (await api.start(NIM)).post(1, "hint"))).toBe("403 not-allowed");
  });

  it("give the one legal move in a dead end, so that a program which follows them still finishes", async () => {
    const match = await testApi().start({ type: "nineteen", options: { cells: [8, 1, 7, 8, 3] } });
    expect((await match.post(1, "hint")).body.event.payload.move).toEqual({ append: true });
  });

  it("clear a Nineteen board when followed, on a cold process each time", async () => {
    const { store, start } = testApi();
    const { id, tokens, read } = await start({ type: "nineteen", options: { deal: "classic" } });
    for (let result = null, turns = 0; !result && turns < 200; turns++) {
      const match = testApi({ store }).at(id, tokens);
      const { move } = (await match.post(1, "hint")).body.event.payload;
      ({ result } = (await match.move(1, move)).body.match);
    }
    expect((await read()).result).toMatchObject({ winner: 1, reason: "rules" });
  });
});
