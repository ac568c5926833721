import { createCore } from "../../packages/core/index.ts";
import { game2048 } from "../../packages/games/2048/game.ts";
import { openStore } from "../../packages/log/open.ts";
import { positionOf } from "../../packages/match/index.ts";
import { createMatch, submit } from "../../packages/referee/index.ts";
import { serve } from "../support/server.ts";
import { Connection } from "./connection.ts";
import { type Figure, inFolder, median, ms, storeIn, timed, times, whole } from "./measure.ts";

const MOVES = 30_000;
const UNDONE = 15_000;
const SAMPLES = 41;

const CIRCLE = ["up", "left", "down", "right"];

/** A 2048 match on the largest board, moving in a circle. If the board fills too soon, it starts another. */
async function play2048(referee, moves: number) {
  let { snapshot, seats } = await createMatch(referee, { type: "2048", options: { size: 6 }, seats: ["me"] });
  const [{ id }, [{ token }]] = [snapshot.match, seats];
  while (snapshot.match.ply < moves) {
    const legal = game2048.rules.moves(positionOf(snapshot.match));
    if (legal.length === 0) return play2048(referee, moves);
    const move = legal.find(({ direction }) => direction === CIRCLE[snapshot.match.ply % 4]) ?? legal[0];
    ({ snapshot } = await submit(referee, id, { token, roles: ["seat"] }, { action: "move", move }));
  }
  return { path: `/matches/${id}/undo`, headers: `Authorization: Bearer ${token}\r\n` };
}

export async function* undo(): AsyncGenerator<Figure> {
  const [usual, after] = await inFolder(async (folder) => {
    const spec = storeIn("dir", folder);
    const store = await openStore(spec);
    const referee = createCore({ store });
    const matches = await Promise.all([play2048(referee, 200), play2048(referee, MOVES)]).finally(() =>
      store.close(),
    );
    const server = await serve({ store: spec });
    const line = new Connection(server.port);
    try {
      await line.send(matches[1].path, { to: MOVES - UNDONE }, matches[1].headers);
      const samples = [[], []];
      for (let sample = 0; sample < SAMPLES; sample++) {
        for (const [index, { path, headers }] of matches.entries())
          samples[index].push(await timed(() => line.send(path, {}, headers)));
      }
      return samples.map(median);
    } finally {
      line.close();
      await server.stop();
    }
  });
  yield {
    measure: `A one-step undo after one of ${whole(UNDONE)} moves, against one in a short match: \`dir\``,
    value: `${times(after / usual)}: ${ms(after)} against ${ms(usual)}`,
    target: "3×",
    met: after / usual <= 3,
  };
}
