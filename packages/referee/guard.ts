import type { Advice, Computer, Game } from "../games/game.ts";
import { isSearch, type Search } from "../games/helpers/search.ts";
import { membersOf } from "../games/members.ts";
import { isWhy } from "../games/outputs.ts";
import type { Position } from "../games/rules.ts";
import { GameFault, type Method } from "./game-fault.ts";

const RULES = [
  "reveal",
  "illegalSetup",
  "open",
  "moves",
  "illegalMove",
  "draw",
  "apply",
  "next",
  "outcome",
  "standing",
  "timeoutTie",
  "view",
  "conceals",
  "active",
  "leave",
] as const;
const EXTRAS = [
  "illegalOptions",
  "rejectsDeal",
  "tidy",
  "describe",
  "sides",
  "text",
  "sample",
  "evaluate",
  "unsettled",
] as const;
const MAKE_STATES: Method[] = ["open", "apply", "leave"];

const isNoObject = (value: unknown): boolean => typeof value !== "object" || value === null;
const isString = (value: unknown): boolean => typeof value === "string";

/** Answers that would mislead the referee before it came to check its new record. A promise is one. */
const FITS: Partial<Record<Method, (answer: unknown) => boolean>> = {
  active: Array.isArray,
  conceals: isNoObject,
  evaluate: (answer) => typeof answer === "number" && !Number.isNaN(answer),
  illegalMove: isNoObject,
  illegalSetup: isNoObject,
  moves: (answer) => answer === null || Array.isArray(answer),
  tidy: (answer) => !isNoObject(answer),
  timeoutTie: (answer) => !answer || isWhy(answer),
  unsettled: isNoObject,
};

/** The same game, whose every method names itself if it throws. */
export function guarded(game: Game): Game {
  let newest: { method: Method; state: unknown } | undefined;

  function faultOf(method: Method, thrown: unknown, position?: Partial<Position>): GameFault {
    if (thrown instanceof GameFault) return thrown;
    // A method that trips over a malformed state isn't the one to blame.
    const source =
      newest && position && "state" in position && position.state === newest.state && newest.method;
    return source && !game.schemas.state.safeParse(position.state).success
      ? new GameFault(game, source)
      : new GameFault(game, method, { thrown });
  }

  function guard<Owner extends object>(
    owner: Owner,
    keys: readonly (keyof Owner & string)[],
    prefix = "",
  ): Owner {
    const present = keys.flatMap((key) => {
      const [method, original] = [(prefix + key) as Method, owner[key]];
      if (typeof original !== "function") return [];
      const [fits, makesState] = [
        prefix === "exports." ? isString : FITS[method],
        MAKE_STATES.includes(method),
      ];
      const call = (...args: [object, ...unknown[]]): unknown => {
        let answer: unknown;
        try {
          answer = original.apply(owner, args);
        } catch (thrown) {
          throw faultOf(method, thrown, args[0]);
        }
        if (fits && !fits(answer)) throw new GameFault(game, method);
        if (method === "sample" && !isLegal(args[0] as Position, answer)) throw new GameFault(game, method);
        if (makesState) newest = { method, state: answer };
        return method === "computer.move" && isSearch(answer)
          ? guardSearch(answer as Search<Advice>)
          : answer;
      };
      return [[key, call]];
    });
    return { ...membersOf(owner), ...Object.fromEntries(present) };
  }

  function isLegal(position: Position, move: unknown): boolean {
    const parsed = game.schemas.move.safeParse(move);
    return parsed.success && !rules.illegalMove(position, parsed.data);
  }

  function* guardSearch(search: Search<Advice>): Search<Advice> {
    try {
      return yield* search;
    } catch (thrown) {
      throw faultOf("computer.move", thrown);
    }
  }

  const rules = guard(game.rules, RULES);
  const computer = game.computer && guard<Computer>(game.computer, ["move", "setup"], "computer.");
  const exports = game.exports && guard(game.exports, Object.keys(game.exports), "exports.");
  return { ...guard(game, EXTRAS), rules, ...(computer && { computer }), ...(exports && { exports }) };
}

/**
 * A guarded game whose steps are each given a copy of the position. Changing it in place is a common slip, and would
 * otherwise change the match that this process remembers.
 */
export function givenCopies(game: Game): Game {
  const { rules, computer } = game;
  const { leave } = rules;
  const copy = (position: Position): Position => JSON.parse(JSON.stringify(position));
  return {
    ...game,
    rules: {
      ...rules,
      apply: (position, move, draw) => rules.apply(copy(position), move, draw),
      ...(leave && { leave: (position, seat) => leave(copy(position), seat) }),
    },
    ...(computer && {
      computer: { ...computer, move: (position, brief) => computer.move(copy(position), brief) },
    }),
  };
}
