import { type Board, gameOf } from "../games/game.ts";
import type { Opened } from "./open.ts";
import type { Surroundings } from "./session.ts";
import { Table } from "./table.ts";

/** Sets the table for a match, with as much of its game as its board brings. */
export async function sitDown(opened: Opened, board: Board, surroundings: Surroundings): Promise<Table> {
  const table = new Table(opened, gameOf(opened.match, board), surroundings);
  // The match was opened as any one of the seats held here.
  await table.session.show();
  return table;
}
