import * as builtIn from "./built-in.ts";
import type { Game } from "./game.ts";

/** The games that every list opens with. Any others follow by type. */
const LEADING = ["chess", "draughts", "only-forward", "nim", "2048", "nineteen"];

function placeOf({ rules }: Game): number {
  return LEADING.includes(rules.type) ? LEADING.indexOf(rules.type) : LEADING.length;
}

export const builtInGames: Game[] = Object.values<Game>(builtIn).sort(
  (one, other) => placeOf(one) - placeOf(other) || one.rules.type.localeCompare(other.rules.type, "en"),
);

type BuiltIn = (typeof builtIn)[keyof typeof builtIn];

type Shapes<Of> =
  Of extends Game<infer Options, infer _State, infer Move, infer Setup, infer _Draw, infer View>
    ? { options: Partial<Options>; state: View; move: Move; setup: object extends Setup ? never : Setup }
    : never;

/** By game type, the shapes on the wire. `options` are as sent, before the defaults are filled in. */
export type GameTypes = { [Of in BuiltIn as Of["rules"]["type"]]: Shapes<Of> };
