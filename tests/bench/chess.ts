import { chessRules as rules } from "../../packages/games/chess/rules.ts";
import { opened } from "../../packages/games/chess/testing/positions.ts";
import { pick, seededRandom } from "../../packages/games/helpers/chance.ts";
import { advance } from "../../packages/games/helpers/play.ts";
import { serve } from "../support/server.ts";
import { Connection } from "./connection.ts";
import { type Figure, inFolder, median, ms, storeIn, timed, times } from "./measure.ts";

const MATCHES = 40;
const WARM_UP = 10;
const [EARLY, LATE] = [2, 200];
/** The last before a checkpoint, so that a server new to the match has the most to replay. */
const FURTHEST = 188;
/** From here on nothing is taken and no pawn moves, so that the state holds nearly as many positions as it can. */
const QUIET_FROM = 105;

/** Random moves, which no other match shares, so that the server has seen none of the positions before. */
function longGame(seed: number) {
  const random = seededRandom(seed);
  let [position, moves] = [opened(), []];
  while (moves.length < LATE) {
    const move = pick(rules.moves(position), random);
    const next = advance(rules, position, move);
    if (rules.outcome(next) || (moves.length >= QUIET_FROM && next.state.seen.length === 0)) {
      if (random(100) === 0) [position, moves] = [opened(), []];
    } else [position, moves] = [next, [...moves, move]];
  }
  return moves;
}

/** By ply, the times of those moves that are sent to `timedOn`. The rest go to `line`. */
async function play(line: Connection, timedOn: Connection, plies: number[], seed: number) {
  const samples = plies.map(() => []);
  for (let index = 0; index < MATCHES; index++) {
    const { match, seats } = await line.send("/matches", { type: "chess", seats: ["me", "me"] });
    for (const [made, move] of longGame(seed + index).entries()) {
      const at = plies.indexOf(made + 1);
      const token = `Authorization: Bearer ${seats[made % 2].token}\r\n`;
      const took = await timed(() =>
        (at < 0 ? line : timedOn).send(`/matches/${match.id}/moves`, { move }, token),
      );
      if (index >= WARM_UP) samples[at]?.push(took);
    }
  }
  return samples.map(median);
}

function compared(measure: string, late: number, early: number): Figure {
  const value = `${times(late / early)}: ${ms(late)} against ${ms(early)}`;
  return { measure, value, target: "2×", met: late <= 2 * early };
}

export async function* chessMoves(): AsyncGenerator<Figure> {
  for (const kind of ["memory", "embedded"]) {
    const [early, late] = await inFolder(async (folder) => {
      const server = await serve({ store: storeIn(kind, folder) });
      const line = new Connection(server.port);
      return play(line, line, [EARLY, LATE], 1).finally(() => {
        line.close();
        return server.stop();
      });
    });
    yield compared(`A chess move at ply ${LATE}, against ply ${EARLY}: \`${kind}\``, late, early);
  }
  for (const ply of [LATE, FURTHEST]) {
    const [early, late] = await inFolder(async (folder) => {
      const servers = [
        await serve({ store: storeIn("dir", folder) }),
        await serve({ store: storeIn("dir", folder) }),
      ];
      const [line, other] = servers.map(({ port }) => new Connection(port));
      try {
        return [...(await play(line, other, [EARLY], 100)), ...(await play(line, other, [ply], 200))];
      } finally {
        for (const one of [line, other]) one.close();
        await Promise.all(servers.map((server) => server.stop()));
      }
    });
    yield compared(
      `The same at ply ${ply}, on a second server that the match is new to: \`dir\``,
      late,
      early,
    );
  }
}
