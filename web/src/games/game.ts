import type { BoardModule } from "../../../packages/games/board.ts";
import { freeformRules } from "../../../packages/games/freeform/rules.ts";
import type { Rules } from "../../../packages/games/rules.ts";
import type { Admission, GameInfo, Match } from "../../../packages/match/index.ts";
import type { Schema } from "./generic/schema-fields.tsx";
import { findGame, isFreeform } from "./list.ts";

export type Board = Partial<BoardModule>;

/** A match's game, as far as this browser has it. */
export interface SiteGame {
  /** Missing for an `x-` match, and for a game that the server no longer has. */
  info: GameInfo | undefined;
  /** Empty if the game has no board, or it didn't load. */
  board: Board;
  /** Only where the board has the very rules that the match is played by. */
  rules: Rules | null;
  /** Whether those lead from each record to the next position. They don't where seats have turns of their own. */
  replays: boolean;
  /** As much as the referee's own checks need. */
  admitted: Admission["game"];
}

/** By address, how often it has failed. A browser remembers a failure, so each try has an address of its own. */
const failures = new Map<string, number>();

/** A game's board module, which is empty if it has none. */
export async function loadBoard(type: string): Promise<Board> {
  const address = findGame(type)?.board;
  if (!address) return {};
  const failed = failures.get(address) ?? 0;
  try {
    return await import(/* @vite-ignore */ failed ? `${address}?again=${failed}` : address);
  } catch (error) {
    failures.set(address, failed + 1);
    throw error;
  }
}

export function gameOf({ type, version, active }: Match, module: Board): SiteGame {
  const info = findGame(type);
  const own = info?.version === version && !info.private && module.rules?.type === type ? module.rules : null;
  const rules = isFreeform(type) ? freeformRules(type) : own;
  const { default: draw, freshOptions, rapid } = module;
  const told = {
    reveal: () => (info?.setup ? ("deal" as const) : null),
    ...(info?.private && { view: () => null }),
  };
  return {
    info,
    board: own ? module : { default: draw, freshOptions, rapid },
    rules,
    replays: !!rules && !active,
    admitted: { rules: rules ?? told, computer: info?.hints },
  };
}

/** The same options with no given position. */
export async function freshOptionsOf(type: string, options: object): Promise<object> {
  const board: Board = await loadBoard(type).catch(() => ({}));
  return board.freshOptions?.(options) ?? options;
}

/** The server fills in a move's defaults before the rules see it, and so must a browser that has the rules. */
export function completed({ info, rules }: SiteGame, move: object): object {
  const { properties = {} }: Schema = (rules && info?.move) || {};
  const defaults = Object.entries(properties).flatMap(([name, field]) =>
    "default" in field && !(name in move) ? [[name, field.default]] : [],
  );
  return defaults.length > 0 ? { ...move, ...Object.fromEntries(defaults) } : move;
}
