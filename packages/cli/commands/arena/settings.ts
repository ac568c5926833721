import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { toJSONSchema } from "zod";
import type { Entrant, Settings } from "../../../arena/index.ts";
import type { Game } from "../../../games/game.ts";
import { type Catalog, makeCatalog } from "../../../referee/index.ts";
import { Failure, WrongCall } from "../../failure.ts";
import { loadGames } from "../../load-games.ts";
import { STANDARD_STREAM } from "../files/paths.ts";
import type { Flags } from "../playing/flags.ts";
import { type PlayerFlags, withUciOptions } from "../playing/player-flags.ts";
import { type Options, withLists } from "../playing/terms.ts";

const USUAL_MATCHES = 100;

export interface ArenaFlags extends Flags, PlayerFlags {
  player: Entrant[];
  matches?: number;
  seats?: number;
  opening: number;
  seed?: string;
  moveTime: number;
  jobs: number;
  out?: string;
  report?: string;
}

export type Run = Settings & { game: Game };

export async function settingsOf(type: string, sent: Options, flags: ArenaFlags): Promise<Run> {
  const paths = [flags.out, flags.report].filter((path) => path !== undefined);
  if (paths.includes(STANDARD_STREAM) || new Set(paths.map((path) => resolve(path))).size < paths.length)
    throw new WrongCall("--out and --report each need a file of their own.");
  const entrants = withUciOptions(flags.player, flags.uciOption);
  const catalog = makeCatalog(await loadGames(flags.games));
  const game = refereed(catalog, type);
  const { seats = Math.max(2, game.players.min), opening, jobs, moveTime: moveMs } = flags;
  if (entrants.length < seats)
    throw new WrongCall(
      `${seats} seats need ${seats} players or more. To let a program meet itself, give it again under another name.`,
    );
  const pairs = (entrants.length * (entrants.length - 1)) / 2;
  const round = seats === 2 ? 2 * pairs : seats;
  const { matches = Math.ceil(USUAL_MATCHES / round) * round, seed = randomBytes(8).toString("hex") } = flags;
  const schema = toJSONSchema(game.schemas.options, { io: "input", unrepresentable: "any" });
  const options = withLists({ ...sent }, schema as object);
  const repeatable = flags.seed !== undefined;
  return { game, catalog, type, options, entrants, seats, matches, opening, moveMs, jobs, seed, repeatable };
}

function refereed(catalog: Catalog, type: string): Game {
  const game = catalog.find(type);
  if (game?.freeform)
    throw new Failure(`Only its players know the rules of ${type}, so the arena can't judge it.`);
  if (game && game.players.max < 2) throw new Failure(`${game.title} has one seat, and the arena needs two.`);
  if (game) return game;
  const known = catalog.games.flatMap(({ rules, players }) => (players.max < 2 ? [] : rules.type));
  throw new Failure(`Unknown game "${type}". Use one of ${known.join(", ")}, or load yours with --games.`);
}
