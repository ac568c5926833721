import { readNames } from "../../../packages/client/names/index.ts";
import { type Features, forGames } from "./world.ts";

const onTurns = (name: string, types: string[], work) =>
  forGames(name, async (world, type) => work.bind(null, await world.turn(type)), types);
const inSeason = (work) => async (world) => work.bind(null, (await world.season()).host);

export const client: Features = {
  ...onTurns("read", ["chess", "nineteen"], ({ seat }) => seat.read()),
  ...onTurns("move", ["chess", "nineteen"], ({ seat, move }) => seat.move(move)),
  ...onTurns("export", ["2048"], ({ seat }) => seat.export()),
  "a profile's list": (world) => world.regular().then((me) => () => me.matches()),
  "read a league": inSeason((host) => host.read()),
  "export a league's matches": inSeason((host) => host.exportMatches()),
  "read pasted names":
    async ({ sheet }) =>
    async () =>
      readNames(sheet),
};
