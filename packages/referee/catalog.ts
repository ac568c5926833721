import { withComputer } from "../games/free-computer/free-computer.ts";
import { freeformGame } from "../games/freeform/game.ts";
import { FREEFORM_TYPE } from "../games/freeform/rules.ts";
import { falseSecrecy, type Game } from "../games/game.ts";
import { builtInGames } from "../games/list.ts";
import { illegalOwnType } from "../games/own-type.ts";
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
  own.forEach(checkOwnGame);
  const all = [...builtInGames, ...own.map(guarded).map(withComputer).map(givenCopies)];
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

function checkOwnGame(game: Game, index: number, own: readonly Game[]): void {
  const missing = (["rules", "version", "title", "players", "schemas"] as const).filter(
    (field) => !game?.[field],
  );
  if (missing.length > 0) throw new TypeError(`A Game needs these fields: ${missing.join(", ")}.`);
  const { type } = game.rules;
  const why = illegalOwnType(type) ?? falseSecrecy(game);
  if (why) throw new TypeError(why);
  if (own.slice(0, index).some((other) => other.rules.type === type && other.version === game.version)) {
    throw new TypeError(`Version ${game.version} of "${type}" is listed twice.`);
  }
}
