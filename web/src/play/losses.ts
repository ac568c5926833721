// What the server refused, with nobody waiting to hear of it.

import { computed } from "@preact/signals";
import { TurnlogError } from "../../../packages/client/error.ts";
import type { Position } from "../../../packages/games/rules.ts";
import type { Match } from "../../../packages/match/index.ts";
import { evolve } from "../../../packages/match/index.ts";
import type { SiteGame } from "../games/game.ts";
import { gameOf, loadBoard } from "../games/game.ts";
import { loadGames } from "../games/list.ts";
import { client } from "../platform/api.ts";
import type { Queued } from "../saved/unsent.ts";
import { queueOf, refused } from "../saved/unsent.ts";
import type { Command } from "./commands.ts";
import { forecast } from "./forecast.ts";

export interface Loss {
  id: string;
  command: Command;
  refusal: TurnlogError;
  /** The record that it built on. */
  after: number;
  /** The command, and those that were made on top of it. */
  all: Queued[];
}

/** Oldest first. Each stays, through a reload too, until it is marked as read. */
export const losses = computed(() =>
  refused.value.map(({ id, command, end }): Loss => {
    const { code = "internal-error", message = "" } = end?.refusal ?? {};
    const all = queueOf(id).filter(
      (queued) => (queued.end?.putBackWith ?? queued.command.key) === command.key,
    );
    return {
      id,
      command,
      refusal: new TurnlogError(code, message, end?.refusal),
      after: end?.reached ?? 0,
      all,
    };
  }),
);

export function movesLost({ all }: Loss): number {
  return all.filter(({ command }) => command.action === "move").length;
}

/** More than a move is worth more than a passing notice. */
export function isLasting(loss: Loss): boolean {
  return movesLost(loss) > 1;
}

export interface LeftOff {
  match: Match;
  game: SiteGame;
  position: Position;
}

/** Where the lost moves had led. Null unless this browser has the game's rules. */
export async function leftOff({ id, after, all }: Loss, signal: AbortSignal): Promise<LeftOff | null> {
  const options = { signal, retryForMs: Number.POSITIVE_INFINITY };
  const now = await client.match(id).read(options);
  await loadGames();
  const game = gameOf(now, await loadBoard(now.type));
  const { rules } = game;
  if (!rules) return null;
  let match: Match | null = null;
  for await (const record of client.match(id).log(options)) {
    match = evolve(match, record, rules);
    if (match.last >= after) break;
  }
  const unended = all.map(({ command, order }) => ({ id, order, command: { ...command, after } }));
  return (
    match && { match, game, position: forecast(match, unended, { rules, positionAt: () => null }).position }
  );
}
