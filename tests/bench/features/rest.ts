import { any, type Features, forGames, GAMES, isSolo, many } from "./world.ts";

const TYPES = Object.keys(GAMES);
const RIVALLED = TYPES.filter((type) => !isSolo(type));
const PUBLIC = TYPES.slice(0, 7);

/** A POST if there is a body. */
const call =
  ({ url }, path: string, token?: string, body?: object) =>
  async () => {
    const response = await fetch(`${url}/api/v1${path}`, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${text}`);
  };

/** `request` gives a path under the match, and any body. */
const onTurn =
  (request) =>
  async (world, type = "chess") => {
    const turn = await world.turn(type);
    const [[path, body], { id, token }] = [request(turn), turn.seat];
    return call(world, `/matches/${id}${path}`, token, body);
  };

const onTurns = (name: string, types: string[], request) => forGames(name, onTurn(request), types);

const inSeason = (path: string, body?) => async (world) => {
  const { host, token, fixtures } = await world.season();
  return call(world, `/leagues/${host.id}${path}`, token, body?.(fixtures));
};

const withProfile = (path: string) => async (world) => call(world, path, (await world.regular()).key);

async function reply(world, type: string) {
  const { levels } = (await world.client.games()).find((game) => game.type === type);
  const { seat, move } = await (await world.start(type, `computer:${levels.at(-1)}`)).next();
  return call(world, `/matches/${seat.id}/moves`, seat.token, { move });
}

async function hint(world, type: string) {
  const [{ id, token }] = (await world.start(type, "computer:easy")).seats;
  return call(world, `/matches/${id}/hint`, token, {});
}

export const rest: Features = {
  "list the games": async (world) => call(world, "/games"),
  ...forGames("create", async (world, type) => call(world, "/matches", "", world.terms(type)), PUBLIC),
  async join(world) {
    const { match, seats } = await world.client.create(world.terms("draughts"));
    return call(world, `/matches/${match.id}/join`, "", { invite: seats[1].invite });
  },
  ...onTurns("read", TYPES, () => ["?text=true"]),
  ...onTurns("move", TYPES, ({ move }) => ["/moves", { move }]),
  ...onTurns("earlier position", TYPES, ({ match }) => [`/positions/${match.ply >> 1}`]),
  ...onTurns("history", TYPES, () => ["/history"]),
  ...onTurns("undo", ["chess", "2048", "nineteen"], ({ match }) => ["/undo", { to: match.ply - 1 }]),
  ...forGames("the best computer's reply", reply, RIVALLED),
  ...forGames("hint", hint, PUBLIC),
  async plan(world) {
    const { match, seats } = await world.client.create(world.terms("nim"));
    const { token } = await world.client.match(match.id).join({ invite: seats[1].invite });
    const line = (first) => [first, ...many(world.large ? 9 : 1, () => ({ heap: 2, take: 1 }))];
    const lines = many(world.large ? 8 : 1, (n) => line({ heap: 0, take: n + 1 }));
    return call(world, `/matches/${match.id}/plan`, token, { lines });
  },
  message: onTurn(() => ["/messages", { text: "Good luck" }]),
  "export as PGN": onTurn(() => ["/export?format=pgn"]),
  ...onTurns("export as CSV", ["2048"], () => ["/export?format=csv"]),
  "a profile's list": withProfile("/me/matches"),
  lobby: withProfile("/lobby"),
  scores: withProfile("/scores/2048?size=6"),
  "create a league": async (world) => call(world, "/leagues", "", world.leagueTerms()),
  async "start a Swiss, until its round is open"(world) {
    const { host } = await world.entered();
    return () => world.open(host);
  },
  async "start a round robin, until all its rounds are open"(world) {
    const { host } = await world.entered(world.leagueTerms("round-robin", world.large ? 40 : 8));
    return () => world.open(host);
  },
  async "next season"(world) {
    const { host, token } = await world.entered();
    await host.cancel();
    return call(world, `/leagues/${host.id}/next`, token, {});
  },
  "read a league": inSeason(""),
  "a league's running fixtures": inSeason("/running?round=2"),
  "a league's results as CSV": inSeason("/export?table=results"),
  ruling: inSeason("/rulings", (fixtures) => ({ match: any(fixtures).match, note: "On paper" })),
};
