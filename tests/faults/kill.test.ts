import { expect, test } from "vitest";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { serveForTest, startTally } from "./testing/matches.ts";

const newFolder = useFolders();

test.each(["embedded", "dir"])(
  "%s: kill -9 under load loses and doubles no acknowledged move",
  async (kind) => {
    const { server, api } = await serveForTest({ store: `${kind}:${newFolder()}` });
    const tallies = await Promise.all(Array.from({ length: 8 }, () => startTally(api)));

    for (const movesBeforeKill of [13, 40, 71]) {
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
