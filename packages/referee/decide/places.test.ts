import { expect, it } from "vitest";
import { verify } from "../../archive/index.ts";
import { walk } from "../../games/testing/format-2.ts";
import { resultInWords, winnersOf } from "../../match/index.ts";
import { ENGLISH } from "../../words/index.ts";
import { makeCatalog } from "../catalog.ts";
import { servers } from "../testing/servers.ts";

const THREE = { seats: ["me", "invite", "invite"], clock: { secondsPerMove: 20 } };
const nineteen = (scores) => ({ type: "nineteen", options: { cells: [3, 7, 3, 7], scores }, ...THREE });
const staying = (standing) => ({ ...walk, rules: { ...walk.rules, leave: undefined, standing } });
const WALK = { type: "acme.walk", ...THREE };

async function ended(body, end, games = []) {
  const { boot, time } = servers();
  const match = await boot(games).start(body);
  await end(match, time);
  const [view, log] = [await match.read(), await match.log()];
  expect(verify(log, makeCatalog(games))).toMatchObject({ ok: true });
  return { ...view.result, log, words: resultInWords(view.result, view, ENGLISH.of("records")) };
}

const resigns = (seat) => (match) => match.post(seat, "resign");

it.each([
  [[30, 10, 20], 3, [3, 2, 1], "Player 3 wins."],
  [[30, 10, 10], null, [3, 1, 1], "Player 2 and Player 3 share first place."],
])(
  "whoever gives up Nineteen at %j is last, and the scores place the others",
  async (scores, winner, places, words) => {
    for (const end of [resigns(1), (_, time) => time.pass(20)]) {
      const result = await ended(nineteen(scores), end);
      expect(result).toMatchObject({ winner, places, scores, by: 1, words: expect.stringContaining(words) });
      expect(winnersOf(result)).toEqual(winner ? [winner] : []);
    }
  },
);

it.each([
  ["its winner first", { winner: 3 }, 3, [3, 2, 1]],
  ["nobody first if its winner gave up", { winner: 1 }, null, [3, 1, 1]],
  ["nobody first by scores", { winner: null, scores: [0, 5, 9] }, null, [3, 1, 1]],
])("a standing without places puts %s", async (_, standing, winner, places) => {
  expect(await ended(WALK, resigns(1), [staying(() => standing)])).toMatchObject({ winner, places });
});

it("whoever left before a tie was agreed is last", async () => {
  const agree = async (match) => {
    await match.post(2, "resign");
    for (const seat of [1, 3]) await match.post(seat, "tie");
  };
  const result = await ended(WALK, agree, [walk]);
  expect(result).toMatchObject({ winner: null, reason: "agreed", places: [1, 3, 1] });
  expect(result.words).toContain("A draw was agreed. Player 1 and Player 3 share first place.");
  expect(winnersOf(result)).toEqual([]);
});

it("partners still win together when a rival gives up", () => {
  expect(winnersOf({ winner: null, reason: "resign", by: 2, places: [1, 3, 1, 3] })).toEqual([1, 3]);
});

it("a finish without places verifies only in a match of the first edition", async () => {
  const { log } = await ended(nineteen([30, 10, 20]), resigns(1));
  const finish = log.at(-1);
  const result = { winner: null, reason: "resign", by: 1, scores: [30, 10, 20] };
  const unplaced = log.with(-1, { ...finish, player: 0, payload: { ...finish.payload, result } });
  expect(verify(unplaced, makeCatalog()).ok).toBe(false);
  delete log[0].payload.edition;
  expect([log, unplaced].map((records) => verify(records, makeCatalog()).ok)).toEqual([true, true]);
});
