import { useMemo, useState } from "preact/hooks";
import type { NineteenState } from "../rules.ts";
import { foldRows, type ShownRow } from "./layout.ts";

interface Folding {
  rows: ShownRow[];
  /** Whether an empty row is on show. */
  foldable: boolean;
  fold(): void;
}

/**
 * The rows to show. One that has been shown stays until the player folds the sheet, since folding it sooner would move
 * the numbers below it just as a finger goes for one.
 */
export function useFolding(state: NineteenState, ply: number, crossed: number[]): Folding {
  const [since, setSince] = useState({ ply, shown: new Set<number>() });
  return useMemo(() => {
    // A look back shows its move, even in a row that has been folded since.
    if (ply < since.ply) for (const cell of crossed) since.shown.add(Math.floor(cell / state.width));
    const rows = foldRows(state, since.shown);
    for (const { row } of rows) since.shown.add(row);
    return {
      rows,
      foldable: foldRows(state, new Set()).length < rows.length,
      fold: () => setSince({ ply, shown: new Set() }),
    };
  }, [state, since]);
}
