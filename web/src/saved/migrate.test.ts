// @vitest-environment node
import { expect, test } from "vitest";
import { game2048Rules as rules } from "../../../packages/games/2048/rules.ts";
import { advance } from "../../../packages/games/helpers/play.ts";
import { drawsAt, positionOf } from "../../../packages/match/index.ts";
import { NEVER, perfect } from "../testing/device.ts";
import { useWorld } from "../testing/fixture.ts";

const site = useWorld();

function deviceWith(stored) {
  const device = site.device();
  for (const [name, value] of Object.entries(stored))
    device.stored.set(`turnlog:${name}`, JSON.stringify(value));
  return device;
}

test.for([0, 3, 5])(
  "the runs of moves that 0.2 left are stored once, when %i of them had arrived",
  async (arrived) => {
    const { client } = site.world;
    const { match, seats } = await client.create({ type: "2048", openSeed: true });
    const [{ id, last }, { token }] = [match, seats[0]];
    const [line, moves] = [[positionOf(match)], []];
    for (let ply = 1; ply <= 8; ply++) {
      const move = rules.moves(line.at(-1)).at(ply % 2 ? 0 : -1);
      line.push(advance(rules, line.at(-1), move, rules.draw(line.at(-1), move, drawsAt(match.seed, ply))));
      moves.push(move);
    }
    if (arrived)
      await client.match(id, token).moveBatch(moves.slice(0, arrived), { key: "a".repeat(32), after: last });
    const common = { player: 1, after: last };
    const device = deviceWith({
      [`secrets:${id}`]: { tokens: { 1: token }, invites: {} },
      [`match:${id}`]: { ...match, moves: undefined, you: undefined },
      [`outbox:${id}`]: [
        { ...common, action: "moves", key: "a".repeat(32), moves: moves.slice(0, 5), ply: 0, follows: false },
        { ...common, action: "undo", key: "b".repeat(32), to: 4, follows: true },
        {
          ...common,
          action: "moves",
          key: "c".repeat(32),
          moves: moves.slice(4),
          ply: 4,
          follows: true,
          sendAt: 0,
        },
      ],
    });

    device.network = () => NEVER;
    const tabs = [await device.open(id), await device.open(id)];
    for (const { table } of tabs) expect(table.scene.value.position.state).toEqual(line[8].state);
    device.network = perfect;
    await Promise.all(tabs.map((tab) => tab.allSent()));
    expect(await client.match(id).read()).toMatchObject({
      ply: 8,
      state: line[8].state,
      counts: { move: 9, undo: 1 },
    });
    expect(tabs.flatMap(({ refusals }) => refusals)).toEqual([]);
  },
);

test("the boards' drafts and settings of 0.2, and its notes on a match, are still there", () => {
  const notes = {
    linkKept: true,
    messageSeen: 7,
    origin: { size: 5 },
    addresses: { one: "https://example.org" },
  };
  const { site: page } = deviceWith({
    "only-forward-drafts": [
      ["/m/first 2", [1, 0]],
      ["/games/m/second 1", [0, 3]],
    ],
    "only-forward-symbols": "pets",
    "nineteen-highlight": true,
    "secrets:first": { tokens: { 2: "old" }, invites: {}, ...notes },
  }).newTab();
  expect([page.draftOf("first", 2), page.draftOf("second", 1)]).toEqual([{ rows: [1, 0] }, { rows: [0, 3] }]);
  expect(["only-forward", "nineteen"].map(page.settingsOf)).toEqual([
    { symbols: "pets" },
    { highlight: true },
  ]);
  page.keepSeats("first", [{ player: 2, token: "new" }]);
  page.keepNotes("first", { messageSeen: 9 });
  expect(page.secretsOf("first")).toEqual({ tokens: { 2: "new" }, invites: {}, ...notes, messageSeen: 9 });
});
