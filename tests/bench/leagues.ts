import { setTimeout as sleep } from "node:timers/promises";
import { LeagueClient, newLeague, newProfile } from "../../packages/client/index.ts";
import { createCore } from "../../packages/core/index.ts";
import { leagueView } from "../../packages/leagues/index.ts";
import { openStore } from "../../packages/log/index.ts";
import { seasonOf } from "../../packages/match/systems/testing/season.ts";
import { serve } from "../support/server.ts";
import { type Figure, inFolder, median, ms, storeIn, timed, whole } from "./measure.ts";
import { openMatch } from "./turnlog-match.ts";

const FIELD = 256;
/** As many as 256 can play within the limit on fixtures. */
const ROUNDS = 39;
const BOTS = 32;
const seconds = (value: number): string => `${(value / 1000).toFixed(1)} s`;

export async function* leagues(): AsyncGenerator<Figure> {
  yield await pairing(FIELD, ROUNDS);
  // The most rounds that a large field can have, where the pairing has to look ahead.
  yield await pairing(100, 99);
  for (const measure of [duringSwiss, largest, bots]) {
    yield* await inFolder(async (folder) => {
      const server = await serve({ store: storeIn("dir", folder) });
      return measure(server).finally(() => server.stop());
    });
  }
}

async function pairing(size: number, rounds: number): Promise<Figure> {
  const teams = Array.from({ length: size }, (_, index) => "AB"[index % 2]);
  const { playRound } = seasonOf("swiss", teams, { rounds }, Math.random());
  const spent = [];
  for (let round = 1; round <= rounds; round++) {
    const before = process.cpuUsage();
    await playRound((pair) => pair[Math.floor(Math.random() * 2.2)] ?? null);
    const { user, system } = process.cpuUsage(before);
    spent.push((user + system) / 1000);
  }
  return {
    measure: `CPU to pair a Swiss round of ${size}, over ${rounds} rounds`,
    value: `${ms(median(spent))}, and ${ms(Math.max(...spent))} at most`,
    target: "1 s",
    met: Math.max(...spent) < 1000,
  };
}

/** A league that everyone has entered. */
export async function entered(url: string, teams: string[], terms: object) {
  const entrants = teams.map((team, index) => ({ name: `P${index}`, team }));
  const made = await newLeague(url, {
    title: "Cup",
    type: "nim",
    clock: { secondsPerMove: 3600 },
    entrants,
    ...terms,
  });
  const people = [];
  for (const { invite } of made.entrants) {
    people.push(await newProfile(url, { kind: "bot" }));
    await new LeagueClient(url, made.league.id, people.at(-1).key).join({ invite });
  }
  return { people, host: new LeagueClient(url, made.league.id, made.host) };
}

export async function until(host: LeagueClient, reached) {
  let league = await host.read();
  for (; !reached(league); await sleep(500)) league = (await host.poll(league.last, { wait: 20 })) ?? league;
  return league;
}

async function duringSwiss({ url, port }): Promise<Figure[]> {
  const { host } = await entered(url, Array(FIELD).fill("A"), { system: "swiss" });
  const match = await openMatch(port);
  const samples = [];
  async function move(goesOn: () => boolean): Promise<number[]> {
    const from = samples.length;
    for (; goesOn(); await sleep(10)) samples.push(await timed(() => match.move(samples.length)));
    return samples.slice(from);
  }
  await sleep(2_000);
  const idle = await move(() => samples.length < 100);
  let open = false;
  const starting = host
    .start()
    .then(() => until(host, ({ round }) => round === 1))
    .finally(() => (open = true));
  const [busy] = await Promise.all([move(() => !open), starting]);
  match.close();
  const told = (times) => `${ms(median(times))}, and ${ms(Math.max(...times))} at most`;
  const measure = `Another client's move while a round of ${FIELD} is paired and opened`;
  return [
    { measure, value: `${told(busy)}. Idle: ${told(idle)}`, target: "250 ms", met: Math.max(...busy) < 250 },
  ];
}

/** Nobody plays, so every fixture ends by its clock. */
async function largest(server): Promise<Figure[]> {
  const teams = Array.from({ length: 100 }, (_, index) => "AB"[index % 2]);
  const { host } = await entered(server.url, teams, {
    system: "teams",
    legs: 2,
    atOnce: true,
    clock: { secondsPerMove: 30 },
  });
  const opening = await timed(() =>
    host.start().then(() => until(host, ({ round, rounds }) => round === rounds)),
  );
  await until(host, ({ phase }) => phase === "finished");
  const warm = await timed(() => host.read());
  await server.halt();

  const store = await openStore(server.store);
  const reads = [];
  const read = (name, ...range) => reads.push(name) && store.log.read(name, ...range);
  const core = createCore({ store: { ...store, log: { ...store.log, read } } });
  let league: ReturnType<typeof leagueView>;
  const cold = await timed(async () => (league = leagueView(await core.leagues.require(host.id))));
  await store.close();
  const [decided, others] = [
    league.fixtures.filter(({ result }) => result).length,
    reads.filter((name) => name !== host.id).length,
  ];
  return [
    { measure: "Opening 5,000 fixtures at once", value: seconds(opening) },
    {
      measure: `The standings of ${whole(decided)} results`,
      value: `Cold: ${ms(cold)}, in ${reads.length} reads, ${others} of a match. Over HTTP, warm: ${ms(warm)}`,
      target: "No match's log",
      met: decided === 5_000 && others === 0,
    },
  ];
}

async function bots({ url }): Promise<Figure[]> {
  const { host, people } = await entered(url, Array(BOTS).fill("A"), { system: "round-robin" });
  const stop = new AbortController();
  async function play(me) {
    for (;;) {
      const { matches } = await me.matches({
        turn: "mine",
        wait: 20,
        signal: AbortSignal.any([stop.signal]),
      });
      for (const { id, invited } of matches) {
        const { you, turn, moves, last } = await me.match(id).read();
        if (invited && !you) await me.match(id).join();
        else if (turn.includes(you.player))
          await me.match(id).move(moves[Math.floor(Math.random() * moves.length)], { after: last });
      }
    }
  }
  const playing = Promise.all(people.map(play));
  const took = await timed(() =>
    Promise.race([playing, host.start().then(() => until(host, ({ phase }) => phase === "finished"))]),
  );
  stop.abort();
  const played = (await host.read()).fixtures.filter(({ result }) => result.reason === "rules").length;
  const measure = `${BOTS} bots play a round robin of Nim, a round at a time`;
  return [
    { measure, value: `${played} fixtures in ${seconds(took)}`, target: "All 496", met: played === 496 },
  ];
}
