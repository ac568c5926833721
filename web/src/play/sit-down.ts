import { type Board, gameOf } from "../games/game.ts";
import { client } from "../platform/api.ts";
import type { Opened } from "./open.ts";
import type { Surroundings } from "./session.ts";
import { Table } from "./table.ts";

/** Sets the table for a match, with as much of its game as its board brings. */
export async function sitDown(opened: Opened, board: Board, surroundings: Surroundings): Promise<Table> {
  const game = gameOf(opened.match, board);
  // A saved copy is no use without the rules, and may hold another seat's view.
  if (!game.replays && !("moves" in opened.match))
    await client.match(opened.match.id).read({ signal: surroundings.closed });
  const table = new Table(opened, game, surroundings);
  // The match was opened as any one of the seats held here.
  await table.session.show();
  return table;
}
