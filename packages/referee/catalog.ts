import { withComputer } from "../games/free-computer/free-computer.ts";
import { freeformGame } from "../games/freeform/game.ts";
import { FREEFORM_TYPE } from "../games/freeform/rules.ts";
import type { Game } from "../games/game.ts";
import { builtInGames } from "../games/list.ts";
import { whyUnloadable } from "../games/malformed.ts";
import { normalized } from "../games/members.ts";
import { givenCopies, guarded } from "./guard.ts";
import { isAbsent, versionName } from "./storage/absent-game.ts";

/** The games that a server referees. */
export interface Catalog {
  /** The newest version of each. */
  games: Game[];
  /** Every version of the games of one's own, by `versionName`, in order. */
  own: string[];
  /** That version of a game, or its newest. */
  find(type: string, version?: number): Game | undefined;
}

/** The built-in games and `own`. List an older version of a game beside the new one to keep its matches going. */
export function makeCatalog(own: readonly Game[] = []): Catalog {
  checkOwnGames(own);
  const all = [...builtInGames, ...own.map(normalized).map(guarded).map(withComputer).map(givenCopies)];
  const newestFirst = all.toSorted((a, b) => b.version - a.version);
  const find = (type: string, version?: number): Game | undefined =>
    (FREEFORM_TYPE.test(type) ? [freeformGame(type)] : newestFirst).find(
      (game) => game.rules.type === type && game.version === (version ?? game.version),
    );
  const names = own.map(({ rules, version }) => versionName(rules.type, version)).sort();
  return { games: all.filter((game) => find(game.rules.type) === game), own: names, find };
}

/** Whether its rules are an author's, which may change or go. */
export function isOwn(game: Game): boolean {
  return !game.freeform && !builtInGames.includes(game) && !isAbsent(game);
}

/** Throws at the first game that can't be loaded, and names it and its member. */
export function checkOwnGames(own: readonly Game[] = []): void {
  for (const [index, game] of own.entries()) {
    const [type, why] = [game?.rules?.type, whyUnloadable(game)];
    if (why)
      throw new TypeError(typeof type === "string" && !why.includes(`"${type}"`) ? `${type}: ${why}` : why);
    if (own.slice(0, index).some((other) => other.rules.type === type && other.version === game.version))
      throw new TypeError(`Version ${game.version} of "${type}" is listed twice.`);
  }
}
