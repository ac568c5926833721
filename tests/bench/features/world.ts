// What every interface is timed on: a small world and a large one, on one server.
import { Client, LeagueClient, newLeague, newProfile } from "../../../packages/client/index.ts";
import { pick, seededRandom } from "../../../packages/games/helpers/chance.ts";
import { twoPeople } from "../../browser/screens.ts";

const random = seededRandom(7);
export const many = (length: number, make) => Array.from({ length }, (_, index) => make(index));
export const any = (items) => pick(items, random);

const FLEET = { ships: many(5, (row) => ({ cell: row * 20, down: false })) };
const NUMBERS = many(9_000, () => 1 + random(29));

/** By game: the largest options, and the moves of a long match. */
export const GAMES = {
  chess: [{}, 240],
  draughts: [{ rules: "international" }, 60],
  "only-forward": [{ height: 32, pieces: many(2, () => Array(16).fill(0)) }, 12],
  nim: [{ heaps: Array(10).fill(99) }, 8],
  2048: [{ size: 6 }, 2_000],
  nineteen: [{ width: 20, sum: 30, cells: NUMBERS }, 200],
  "example.connect-four": [{}, 12],
  "example.battleship": [{}, 120],
  "example.crazy-eights": [{}, 20],
  "example.rock-paper-scissors": [{}, 2],
};
export const isSolo = (type: string) => type === "2048" || type === "nineteen";

export const sheetOf = (people: number) =>
  ["Name,Company,Email", ...many(people, (n) => `Ann Lee${n},Firm ${n % 7},ann${n}@example.org`)].join("\n");

export async function worldOn(url: string, large: boolean) {
  const client = new Client(url);
  const people = [];
  for (const n of many(large ? 256 : 8, Number)) people.push(await newProfile(url, { name: `Person ${n}` }));
  const made = new Map();
  const once = (key: string, make) => made.get(key) ?? made.set(key, make()).get(key);
  const terms = (type: string) => ({ type, options: large ? GAMES[type][0] : {} });

  /** A match in play. `next` gives a seat that may move, and one of its moves. */
  async function start(type: string, rival = "me") {
    const created = await client.create({ ...terms(type), seats: isSolo(type) ? ["me"] : ["me", rival] });
    const seats = created.seats.flatMap(({ token }) => (token ? client.match(created.match.id, token) : []));
    if (created.match.phase === "preparing")
      for (const seat of seats)
        await seat.prepare(type === "only-forward" ? { rows: Array(8).fill(0) } : FLEET);
    async function next() {
      const read = await seats[0].read();
      const seat = seats[read.turn[0] - 1];
      const match = seat && seat !== seats[0] ? await seat.read() : read;
      return seat && { seat, match, move: any(match.moves), other: seats.find((one) => one !== seat) };
    }
    return { id: created.match.id, seats, next };
  }

  async function played(type: string) {
    const table = await start(type);
    for (let left = large ? GAMES[type][1] : 2; left > 0; left--) {
      const turn = await table.next();
      if (!turn) return played(type);
      await turn.seat.move(turn.move);
    }
    return table;
  }

  /** The turn in a short or a long match, which is replaced once it has ended. */
  async function turn(type: string) {
    const found = await (await once(type, () => played(type))).next();
    if (!found) made.delete(type);
    return found ?? turn(type);
  }

  const leagueTerms = (system = "swiss", count = people.length) => ({
    title: "Cup",
    type: "chess",
    system,
    clock: { secondsPerMove: 86_400 },
    entrants: many(count, (n) => ({ name: `Entrant ${n}`, team: `Firm ${n % 7}` })),
    ...(system === "round-robin" && { atOnce: true }),
  });

  async function entered(body = leagueTerms()) {
    const { league, host, hostLink, entrants } = await newLeague(url, body);
    for (const [n, { invite }] of entrants.entries())
      await new LeagueClient(url, league.id, people[n].key).join({ invite });
    return { host: new LeagueClient(url, league.id, host), token: host, hostLink };
  }

  /** Starts a league, and waits for its fixtures. */
  async function open(host: LeagueClient) {
    let league = await host.start();
    while (league.round < (league.atOnce ? league.rounds : 1))
      league = (await host.poll(league.last, { wait: 20 })) ?? league;
    return league;
  }

  return {
    url,
    large,
    client,
    terms,
    start,
    turn,
    leagueTerms,
    entered,
    open,
    sheet: sheetOf(people.length),
    /** A round robin with all its fixtures open: 28, or 4,950. */
    season: () =>
      once("season", async () => {
        const season = await entered(leagueTerms("round-robin", large ? 100 : 8));
        return { ...season, fixtures: (await open(season.host)).fixtures };
      }),
    /** A profile with 3 matches that wait for it, or 400, and as many in the lobby and the scores. */
    regular: () =>
      once("regular", async () => {
        const me = await newProfile(url, { name: "Regular" });
        for (const _ of many(large ? 400 : 3, Number)) {
          const { match, seats } = await me.create({ type: "chess", clock: { secondsPerMove: 86_400 } });
          await client.match(match.id).join({ invite: seats[1].invite });
          await client.create({ type: "nim", seats: ["me", "open"] });
          const [solo] = (await start("2048")).seats;
          await solo.move(any((await solo.read()).moves));
          await solo.resign();
        }
        return me;
      }),
    /** By id, 3 matches between people, or 300, of which two in three have ended. */
    kept: () =>
      once("kept", async () => {
        const kept = new Map();
        for (const n of many(large ? 300 : 3, Number)) {
          const { id, anna, boris } = await twoPeople(client, {
            type: "chess",
            options: { first: 1 + (n % 2) },
          });
          if (n % 3) await boris.resign();
          kept.set(id, { token: anna.token, match: await anna.read() });
        }
        return kept;
      }),
    /** The log of a finished match of 2048. */
    log: () =>
      once("log", async () => {
        const { seat } = await turn("2048");
        await seat.resign();
        return { link: seat.link, text: await seat.export() };
      }),
  };
}

export type World = Awaited<ReturnType<typeof worldOn>>;

/** By name, what sets a feature up and gives the work to time. Work that gives a number has timed itself. */
export type Features = Record<string, (world: World) => Promise<() => Promise<unknown>>>;

export const forGames = (name: string, feature, types = Object.keys(GAMES)): Features =>
  Object.fromEntries(types.map((type) => [`${name}, ${type}`, (world) => feature(world, type)]));
