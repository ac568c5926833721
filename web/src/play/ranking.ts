import type { Match } from "../../../packages/match/index.ts";
import { optionsSchemaOf } from "../games/words.ts";
import type { Table } from "./table.ts";

/** True of a solo match from the start of a game that has high scores. The server has the last word, at the finish. */
export function mayRank({ match: { seats, options }, game }: Table): boolean {
  const fresh = game.board.freshOptions?.(options) ?? options;
  const fields = optionsSchemaOf(game.info).properties;
  const isFresh = Object.entries(options).every(
    ([name, value]) => name in fresh || value === fields?.[name]?.default,
  );
  return seats.length === 1 && !!game.info?.ranking && isFresh;
}

export function isHelped({ counts }: Match): boolean {
  return !!(counts.undo || counts.hint);
}
