import { createRequire } from "node:module";
import { join } from "node:path";
import { connectFour } from "../../examples/games/index.mjs";
import { treeSearch } from "../../packages/games/free-computer/tree-search.ts";
import { seededRandom } from "../../packages/games/helpers/chance.ts";
import { advance } from "../../packages/games/helpers/play.ts";
import { finishSearch } from "../../packages/games/helpers/search.ts";
import { install } from "../../scripts/install.mjs";
import { ROOT, serve } from "../support/server.ts";
import { Connection } from "./connection.ts";
import { type Figure, inFolder, median, ms, storeIn, timed, times, whole } from "./measure.ts";

const GAMES = 100;
const MOVES = 2_000;

const cpuMs = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

/** Connect Four, with the same rules on both sides. The seats alternate, and a tie counts half. */
export async function* freeComputer(): AsyncGenerator<Figure> {
  install("tests/bench/peer");
  process.env.NODE_ENV = "production";
  const peer = createRequire(join(ROOT, "tests/bench/peer/package.json"));
  const [{ MCTSBot }, { Client }] = [peer("boardgame.io/ai"), peer("boardgame.io/client")];
  const { rules } = connectFour;
  const opening = { options: {}, players: 2, turn: 1, state: rules.open() };
  const game = {
    setup: () => rules.open(),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      drop: ({ G, ctx }, column) =>
        rules.apply({ state: G, turn: Number(ctx.currentPlayer) + 1 }, { column }),
    },
    endIf({ G }) {
      const outcome = rules.outcome({ state: G });
      if (outcome) return outcome.winner ? { winner: String(outcome.winner - 1) } : { draw: true };
    },
  };
  const enumerate = (state) => rules.moves({ state }).map(({ column }) => ({ move: "drop", args: [column] }));
  const expert = (position, seed) =>
    finishSearch(treeSearch(connectFour, position, { level: "expert", random: seededRandom(seed) })).move;

  // The peer gets the time of our longest kind of move on every move. Ours stops early once it has a proof.
  const openings = Array.from({ length: 9 }, (_, seed) => {
    const began = cpuMs();
    expert(opening, seed);
    return cpuMs() - began;
  });
  const allowed = median(openings);
  const [tally, spent, iterations] = [{ won: 0, tied: 0, lost: 0 }, [], []];
  for (let played = 0; played < GAMES; played++) {
    const client = Client({ game, numPlayers: 2, debug: false });
    // The bot counts its iterations up to this, so it runs until the time is spent.
    const untilSpent = () => {
      const until = cpuMs() + allowed;
      return { valueOf: () => (cpuMs() < until ? Number.POSITIVE_INFINITY : 0) };
    };
    const bot = new MCTSBot({ game, enumerate, seed: played, iterations: untilSpent, playoutDepth: 50 });
    const ours = (played % 2) + 1;
    let position = opening;
    while (!rules.outcome(position)) {
      const began = cpuMs();
      const { column } =
        position.turn === ours
          ? expert(position, played * 100 + spent.length)
          : {
              column: (await bot.play(client.store.getState(), String(position.turn - 1))).action.payload
                .args[0],
            };
      if (position.turn === ours) spent.push(cpuMs() - began);
      else iterations.push(bot.iterationCounter);
      client.moves.drop(column);
      position = advance(rules, position, { column });
    }
    const { winner } = rules.outcome(position);
    tally[winner ? (winner === ours ? "won" : "lost") : "tied"]++;
  }
  const score = (tally.won + tally.tied / 2) / GAMES;
  const mean = spent.reduce((sum, one) => sum + one) / spent.length;
  yield {
    measure: `The free expert against MCTSBot, ${GAMES} games of Connect Four`,
    value: `${whole(score * 100)}%: ${JSON.stringify(tally)}. The peer had ${ms(allowed)} of CPU a move, for a median of ${whole(median(iterations))} playouts, and ours took ${ms(mean)} on average`,
    target: "At least 80%",
    met: score >= 0.8,
  };
}

/** A sealed move against the same move in the same game with nothing hidden, in turn on one server. */
export async function* privateMoves(): AsyncGenerator<Figure> {
  for (const store of ["memory", "embedded"]) {
    const [hidden, open] = await inFolder(async (folder) => {
      const server = await serve({
        store: storeIn(store, folder),
        flags: ["--games", join(ROOT, "tests/bench/twin-games.mjs")],
      });
      const line = new Connection(server.port);
      const taken = [[], []];
      const matches = [];
      for (const type of ["bench.private", "bench.public"])
        matches.push(await line.send("/matches", { type, seats: ["me", "me"] }));
      for (let ply = 0; ply < MOVES; ply++) {
        for (const [index, { match, seats }] of matches.entries()) {
          const headers = `Authorization: Bearer ${seats[ply % 2].token}\r\n`;
          const body = { move: { hand: "rock" }, after: match.last + ply };
          taken[index].push(await timed(() => line.send(`/matches/${match.id}/moves`, body, headers)));
        }
      }
      line.close();
      await server.stop();
      return taken.map((all) => median(all.slice(MOVES / 2)));
    });
    yield {
      measure: `A sealed move against a public one, on \`${store}\``,
      value: `${times(hidden / open)}: ${ms(hidden)} against ${ms(open)}`,
      target: "Within 1.5×",
      met: hidden / open <= 1.5,
    };
  }
}
