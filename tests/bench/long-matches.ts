import { createCore } from "../../packages/core/index.ts";
import { openStore } from "../../packages/log/open.ts";
import { createMatch } from "../../packages/referee/commands/create.ts";
import { submit } from "../../packages/referee/commands/submit.ts";
import { serve } from "../support/server.ts";
import { Connection } from "./connection.ts";
import { type Figure, inFolder, median, ms, storeIn, timed, times, whole } from "./measure.ts";
import { HEAPS, moveAt } from "./turnlog-match.ts";

const LENGTHS = [50, 5_000, 50_000];
const STARTS = 7;
const LAST_PLY = 900;

/** A Nim match of any length: before the stones run out, it is undone to the start. */
async function playNim(referee, moves: number): Promise<string> {
  let { snapshot, seats } = await createMatch(referee, {
    type: "nim",
    options: { heaps: HEAPS },
    seats: ["me", "me"],
  });
  while ((snapshot.match.counts.move ?? 0) < moves) {
    const { id, ply } = snapshot.match;
    const command = ply < LAST_PLY ? { action: "move", move: moveAt(ply) } : { action: "undo", to: 0 };
    ({ snapshot } = await submit(referee, id, { token: seats[ply % 2].token, roles: ["seat"] }, command));
  }
  return snapshot.match.id;
}

/** The first request that a new server process gets. */
async function openCold(store: string, id: string, moves: number): Promise<number> {
  const server = await serve({ store });
  const line = new Connection(server.port);
  try {
    return await timed(async () => {
      const { counts } = await line.send<{ counts: { move: number } }>(`/matches/${id}`);
      if (counts.move !== moves) throw new Error(`The match has ${counts.move} moves, not ${moves}.`);
    });
  } finally {
    line.close();
    await server.stop();
  }
}

export async function* longMatches(): AsyncGenerator<Figure> {
  for (const kind of ["dir", "embedded"]) {
    const medians = await inFolder(async (folder) => {
      const spec = storeIn(kind, folder);
      const store = await openStore(spec);
      const referee = createCore({ store });
      const ids = await Promise.all(LENGTHS.map((moves) => playNim(referee, moves))).finally(() =>
        store.close(),
      );
      const samples = LENGTHS.map(() => []);
      for (let start = 0; start < STARTS; start++) {
        for (const [index, id] of ids.entries())
          samples[index].push(await openCold(spec, id, LENGTHS[index]));
      }
      return samples.map(median);
    });
    for (const [index, moves] of [...LENGTHS.entries()].slice(1)) {
      const ratio = medians[index] / medians[0];
      const value = `${times(ratio)}: ${ms(medians[index])} against ${ms(medians[0])}`;
      yield {
        measure: `Opening ${whole(moves)} moves on a cold process, against 50: \`${kind}\``,
        value,
        target: "3×",
        met: ratio <= 3,
      };
    }
  }
}
