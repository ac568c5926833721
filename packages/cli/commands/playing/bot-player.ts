import type { MatchClient, MatchOf, MatchRecord } from "../../../client/index.ts";
import type { Game, Level } from "../../../games/game.ts";
import { Bot, createPlayer, type Player, type PlayerSpec } from "../../../players/index.ts";
import type { Flags } from "./flags.ts";
import { Narrator } from "./narrator.ts";
import { say, sayJson } from "./output.ts";
import { type PlayerFlags, withUciOptions } from "./player-flags.ts";

/** An engine uses all of its time, while a command's only tells a hang from slow thought. */
const MOVE_MS = { uci: 1_000, command: 60_000, computer: 0 };

export interface BotFlags extends Flags, PlayerFlags {
  level: Level;
  player?: PlayerSpec;
  undo: "accept" | "decline";
  profile?: string;
  only?: string[];
}

export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
export const THE_PLAYER = "The player";

export function playerOf({ player, level, moveTime, uciOption }: BotFlags): Player {
  const asked = player ?? { kind: "computer", level };
  const { spec = asked } = withUciOptions([{ name: THE_PLAYER, spec: asked }], uciOption)[0] ?? {};
  return createPlayer(spec, moveTime ?? MOVE_MS[spec.kind]);
}

/** A command's words aren't shown to others, since they may hold a path or a key. */
export function usualName({ player, level }: BotFlags): string {
  if (!player) return `Bot (${level})`;
  return player.kind === "computer" ? `Bot (${player.level})` : "Bot";
}

/** Sends what a match needs from the seat, and prints it. Gives the match after that, or null if nothing was sent. */
export type Act = (match: MatchOf, wait?: number) => Promise<MatchOf | null>;

export function seatBot(
  seat: MatchClient,
  player: Player,
  game: Game | undefined,
  flags: BotFlags,
  label = "",
): Act {
  const options = { game, acceptsUndo: flags.undo === "accept" };
  const bot = new Bot<{ event: MatchRecord; match: MatchOf }>(seat, player, options);
  return async (match, wait) => {
    const acted = await bot.act(match, wait);
    if (!acted) return null;
    if (flags.json) sayJson({ event: acted.event });
    else say(...new Narrator(match, game && [game]).tell(acted.event).map((line) => label + line));
    return acted.match;
  };
}
