import type { Game } from "./game.ts";

/** These belong on the game, but work in its `rules` too. */
const METHODS = ["sides", "text", "sample", "evaluate"] as const;

/** The game with each member in its place. It is the same object if they already were. */
export function normalized(game: Game): Game {
  const inRules: Partial<Game> = game.rules as object;
  // Anything else of these names in the rules, such as a die's `sides: 6`, is the author's own.
  const methods = METHODS.flatMap((name) => {
    const method: unknown = inRules[name];
    return !game[name] && typeof method === "function" ? [[name, method.bind(game.rules)]] : [];
  });
  const exports =
    !game.exports &&
    Object.values(inRules.exports ?? {}).some((one) => typeof one === "function") &&
    inRules.exports;
  if (methods.length === 0 && !exports) return game;
  return { ...membersOf(game), ...Object.fromEntries(methods), ...(exports && { exports }) };
}

/** As a plain object, with what a class keeps on its prototype or behind a getter. Its methods keep their `this`. */
export function membersOf<Owner extends object>(owner: Owner): Owner {
  const names: string[] = [];
  for (let from = owner; from && from !== Object.prototype; from = Object.getPrototypeOf(from))
    names.push(...Object.getOwnPropertyNames(from));
  const members = names.map((name) => {
    const member: unknown = owner[name as keyof Owner];
    return [name, typeof member === "function" ? member.bind(owner) : member];
  });
  return Object.fromEntries(members) as Owner;
}
