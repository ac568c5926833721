import type { Core } from "../../core/index.ts";
import type { Game } from "../../games/game.ts";
import type { Played } from "../../games/played.ts";
import {
  FILE_FORMATS,
  invalid,
  isLogFormat,
  LEAGUE_LIMITS,
  type League,
  type Match,
  makeLink,
  Refusal,
} from "../../match/index.ts";
import { GameAbsent, isAbsent, passOver, playedOf, readMatch } from "../../referee/index.ts";

export const EXPORT_BYTES = 5_000_000;

/** A match in one of its game's own formats. `server` is the site's address. */
export async function ownExport(core: Core, id: string, format: string, server: string): Promise<string> {
  const snapshot = await readMatch(core, id);
  const { match, game } = snapshot;
  if (isAbsent(game)) throw new GameAbsent(match);
  const write = writerOf(game, format);
  const played = await playedOf(core, snapshot);
  return write({ ...played, link: makeLink({ server, id }), league: await leagueOf(core, match) });
}

/** Which of a league's fixtures to write, counted from 0. */
interface Part {
  format: string;
  from?: number | undefined;
  limit?: number | undefined;
}

/** A league's matches, one after another. `inTurn` runs the work for one, so that others are served between them. */
export async function leagueExport(
  core: Core,
  { type, fixtures }: League,
  { format, from = 0, limit }: Part,
  inTurn: (id: string) => Promise<string>,
): Promise<string> {
  const game = core.catalog.find(type);
  if (game && !isLogFormat(format)) writerOf(game, format);
  const asked = fixtures.slice(from, limit && from + limit);
  const tooLarge = (what: string): Refusal =>
    new Refusal(
      "too-large",
      `That is over ${what}. Ask for it in parts with \`from\` and \`limit\`, as the site and \`turnlog league export\` do.`,
    );
  if (asked.length > LEAGUE_LIMITS.fixturesPerExport)
    throw tooLarge(`${LEAGUE_LIMITS.fixturesPerExport} fixtures`);
  let [file, bytes] = ["", 0];
  for (const { match } of asked) {
    const text = match ? await inTurn(match).catch(unlessUnplayed) : "";
    bytes += Buffer.byteLength(text);
    if (bytes > EXPORT_BYTES) throw tooLarge("5 MB");
    file += text && !text.endsWith("\n") ? `${text}\n` : text;
  }
  return file;
}

/** A fixture's match may not have been made or opened yet, or may have been removed. */
function unlessUnplayed(error: unknown): string {
  if (error instanceof Refusal && ["wrong-phase", "not-found"].includes(error.code)) return "";
  throw error;
}

function writerOf({ exports = {} }: Game, format: string): (played: Played) => string {
  const write = new Map(Object.entries(exports)).get(format);
  if (write) return write;
  const formats = [...FILE_FORMATS, ...Object.keys(exports)].join(", ");
  throw invalid({ path: "format", message: `Unknown format. Use one of ${formats}` });
}

async function leagueOf({ leagues }: Core, { id, league }: Match): Promise<Played["league"]> {
  const state = league && (await leagues.require(league).catch(passOver));
  if (!state) return null;
  return { title: state.terms.title, round: state.fixtures.find(({ match }) => match === id)?.round ?? null };
}
