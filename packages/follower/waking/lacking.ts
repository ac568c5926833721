import * as z from "zod";

/** By game and version: how many unfinished matches need one that isn't loaded. */
export const lackingSchema = z.record(z.string(), z.int());

export type Lacking = z.infer<typeof lackingSchema>;

/** Tells whoever runs the server, in one line, if any match lacks its game. */
export function warnOfLacking(lacking: Lacking): void {
  const games = Object.entries(lacking).sort();
  const total = games.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return;
  const matches = total === 1 ? "1 unfinished match lacks its" : `${total} unfinished matches lack their`;
  const list = games.map(([game, count]) => `${game} (${count})`).join(", ");
  console.warn(
    `${matches} game on this server: ${list}. Load it with --games. The clocks get back any time in which no server has it.`,
  );
}
