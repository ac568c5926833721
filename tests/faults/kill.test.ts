import { expect, test } from "vitest";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { serveForTest, startTally } from "./testing/matches.ts";

const newFolder = useFolders();

test.each([
  ["embedded", "load", [13, 40, 71]],
  ["dir", "load", [13, 40, 71]],
  // LevelDB starts a new journal after 4 MB, about 270 of these moves, and turns the old one into a table.
  ["embedded", "a load that fills its journal", [272, 290], "x".repeat(15_000)],
])(
  "%s: kill -9 under %s loses and doubles no acknowledged move",
  async (kind, _, kills, padding = undefined) => {
    const { server, api } = await serveForTest({ store: `${kind}:${newFolder()}` });
    const tallies = await Promise.all(Array.from({ length: 8 }, () => startTally(api, padding)));

    for (const movesBeforeKill of kills) {
      let moves = 0;
      let killed: Promise<unknown> | undefined;
      // The kill follows an answer at once, while the other matches' moves are at every stage of being stored.
      await Promise.all(
        tallies.map(async (tally) => {
          while (!killed) {
            const answer = await tally.step().catch((error) => (killed ? null : Promise.reject(error)));
            if (answer) expect(answer.status).toBe(201);
            if (++moves === movesBeforeKill) killed = server.halt("SIGKILL");
          }
        }),
      );
      await killed;
      await server.resume();
      for (const tally of tallies) {
        // 200 if the kill took only the answer.
        expect([200, 201]).toContain((await tally.step()).status);
        await tally.expectExactLog();
      }
    }
  },
);
