import type { Core } from "../../core/index.ts";
import type { Played } from "../../games/played.ts";
import { FILE_FORMATS, invalid, type Match, makeLink } from "../../match/index.ts";
import { GameAbsent, isAbsent, passOver, playedOf, readMatch } from "../../referee/index.ts";

/** A match in one of its game's own formats. `server` is the site's address. */
export async function ownExport(core: Core, id: string, format: string, server: string): Promise<string> {
  const snapshot = await readMatch(core, id);
  const { match, game } = snapshot;
  if (isAbsent(game)) throw new GameAbsent(match);
  const writers = new Map(Object.entries(game.exports ?? {}));
  const write = writers.get(format);
  if (!write) {
    const formats = [...FILE_FORMATS, ...writers.keys()].join(", ");
    throw invalid({ path: "format", message: `Unknown format. Use one of ${formats}` });
  }
  const played = await playedOf(core, snapshot);
  return write({ ...played, link: makeLink({ server, id }), league: await leagueOf(core, match) });
}

async function leagueOf({ leagues }: Core, { id, league }: Match): Promise<Played["league"]> {
  const state = league && (await leagues.require(league).catch(passOver));
  if (!state) return null;
  return { title: state.terms.title, round: state.fixtures.find(({ match }) => match === id)?.round ?? null };
}
