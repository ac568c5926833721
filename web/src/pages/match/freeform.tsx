import { freeformRules } from "../../../../packages/games/freeform/rules.ts";
import type { GameView } from "../../games/board.ts";
import { inWords } from "../../games/generic/in-words.ts";
import type { Opened } from "../../play/open.ts";
import { Session } from "../../play/session.ts";
import { type Surroundings, Table } from "../../play/table.ts";
import Log from "./panels/log.tsx";

const nothing = (): undefined => undefined;

/** Sets the table for an `x-` match, which has its log for a board. Its records say all that the server knows. */
export default function openFreeform(opened: Opened, surroundings: Surroundings): Table {
  const view: GameView = {
    rules: null,
    Board: nothing,
    describeMove: ({ move }) => inWords(move),
    describeOptions: (options) => inWords(options),
    optionsAt: ({ options }) => options,
    freshOptions: (options) => options,
    served: {
      Stage: () => (
        <div class="sheet stack">
          <Log table={table} />
        </div>
      ),
      Remark: nothing,
      News: nothing,
      Departures: nothing,
      status: nothing,
      resigning: nothing,
    },
  };
  const table: Table = new Table(
    opened,
    view,
    surroundings,
    new Session(opened.match, freeformRules(opened.match.type)),
  );
  return table;
}
