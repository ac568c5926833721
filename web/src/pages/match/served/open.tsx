import { customGame, loadCustomGames } from "../../../describe/game-info.ts";
import type { GameView } from "../../../games/board.ts";
import { nameAmong } from "../../../games/generic/move-list.tsx";
import { view as generic } from "../../../games/generic/view.tsx";
import type { Opened } from "../../../play/open.ts";
import { ServedTable } from "../../../play/served/table.ts";
import type { Surroundings } from "../../../play/table.ts";
import { Stage } from "./stage.tsx";
import { Departures, News, Remark, resigning, status } from "./standing.tsx";
import "./served.css";

/** Sets the table for a game whose rules the site lacks. `reopen` starts the page afresh. */
export async function openServed(
  opened: Opened,
  surroundings: Surroundings,
  reopen: () => void,
): Promise<ServedTable> {
  await loadCustomGames();
  const game = customGame(opened.match.type);
  const watching = game?.revision ? await import("./watching.tsx") : undefined;
  const view: GameView = {
    ...generic,
    adviseMove: ({ move }) => nameAmong(move, table.scene.value.moves, table.descriptions),
    served: {
      Stage: () => (
        <div class="stack served">
          <Stage table={table} game={game} />
          {watching && <watching.Workbench table={table} />}
        </div>
      ),
      Remark: ({ seat }) => <Remark table={table} seat={seat} />,
      News: () => <News table={table} />,
      Departures: ({ ply }) => <Departures table={table} ply={ply} />,
      status: () => status(table),
      resigning: () => resigning(table, game),
    },
  };
  const table: ServedTable = new ServedTable(opened, view, surroundings, game);
  // The match was opened as any one of the seats held here.
  await table.session.show();
  await watching?.begin(table, reopen);
  return table;
}
