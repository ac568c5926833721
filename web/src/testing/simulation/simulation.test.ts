// @vitest-environment node
import { afterEach, expect, test, vi } from "vitest";
import { bundle } from "../bundle.ts";
import { simulate } from "./simulate.ts";

/** `SITE_SEEDS=5000` runs more, and `SITE_SEEDS=17-17` one. */
const [last, first = 1] = (process.env.SITE_SEEDS ?? "200").split("-").map(Number).reverse();
const seeds = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
/** The records that the site's controls lead to. */
const STATUSES =
  "start join prepare deal move undo finish undo-request undo-answer hint message reseat rematch tie extend adopt vacate";
const program = await bundle();

afterEach(() => void vi.unstubAllGlobals());

test("pages keep to the log through storms that between them hold every fault, action and record", async () => {
  const seen = {};
  for (const seed of seeds(first, last)) {
    const { tally } = await simulate(program, seed);
    for (const [what, count] of Object.entries(tally)) seen[what] = (seen[what] ?? 0) + count;
  }
  const wanted = [
    ...STATUSES.split(" ").map((status) => `record: ${status}`),
    ...["lost request", "request that vanishes", "lost answer", "late request", "late answer", "busy server"],
    ...[
      "reload",
      "second tab",
      "closed tab",
      "second device",
      "undo to here",
      "second offer",
      "profile link",
    ],
    ...["stale", "wrong-phase", "token-invalid", "failing server"],
  ];
  if (last - first >= 100) expect(wanted.filter((what) => !seen[what])).toEqual([]);
}, 3_600_000);

test.for([243, 415])(
  "a device with two seats gets into a rematch where the key has taken both (%i)",
  async (seed) => {
    expect((await simulate(program, seed)).tally["record: rematch"]).toBeGreaterThan(0);
  },
);

test("moves on top of moves on top of a refused one are put back with it", async () => {
  expect((await simulate(program, 989)).tally.stale).toBe(1);
});

test("a run repeats exactly from its seed", async () => {
  for (const seed of seeds(1, 3))
    expect(await simulate(program, seed)).toEqual(await simulate(program, seed));
});

test.for([
  ["sends each try under a new key", "commands.ts", "key: command.key,", "key: command.key + Date.now(),"],
  ["sends a command with an out-of-date position", "outbox.ts", "findQueued(behind)?.end?.reached ?? 0", "0"],
  ["says nothing of a refusal", "unsent.ts", "end?.refusal && !end.read", "false"],
  [
    "offers what the referee would refuse",
    "play/table.ts",
    "admit({ match, game",
    "admit({ match: this.match, game",
  ],
])("it fails, naming the seed, on a site that %s", async ([, file, find, put]) => {
  const spoiled = await bundle({ file, find, put });
  const storms = async () => {
    for (const seed of seeds(1, 200)) await simulate(spoiled, seed);
  };
  await expect(storms()).rejects.toThrow(/^Seed \d+ failed/);
});
