import { runSearch } from "../../../packages/games/helpers/search.ts";
import type { Position } from "../../../packages/games/rules.ts";
import type { Table } from "./table.ts";

/** The ply to undo to from a dead end, or null if the solver finds none. It stops once `wanted` is false. */
export async function wayBack(table: Table, wanted: () => boolean): Promise<number | null> {
  const { ply: from } = table.forecast;
  let lacking = false;
  function positionAt(ply: number): Position | null {
    if (!wanted()) return null;
    const position = table.timeline.at(ply)?.position ?? null;
    lacking = !position;
    return position;
  }
  const search = (): Promise<number | null> =>
    runSearch(table.game.board.deadEnd?.findWayBack(from, positionAt) ?? null);

  // The history needs the network, so the positions that this page has seen come first.
  const found = await search();
  if (!lacking) return found;
  await table.session.loadHistory();
  return search();
}
