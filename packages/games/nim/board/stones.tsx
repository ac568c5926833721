import type { ComponentChildren } from "preact";
import { classes, indices } from "../../kit/index.ts";

/** Each is a count of stones. They are taken from the left, and stay on the paper crossed out. */
interface StonesProps {
  dealt: number;
  left: number;
  justTaken: number;
  chosen: number;
  hinted: number;
}

export function Stones({ dealt, left, justTaken, chosen, hinted }: StonesProps): ComponentChildren {
  return (
    <span class="nim-stones">
      {indices(dealt).map((slot) => {
        const take = slot + 1 - (dealt - left);
        return take > 0 ? (
          <i
            key={slot}
            data-take={take}
            class={classes(take <= chosen && "chosen", take === hinted && "hinted")}
          />
        ) : (
          <i key={slot} class={take > -justTaken ? "just-taken" : "taken"} />
        );
      })}
    </span>
  );
}

const MOST_ROWS_OF_TEN = 14;

/** Stones shrink to twenty in a row only when rows of ten would run far off the screen. */
export function layOut(heaps: readonly number[]): { across: number; rows: number } {
  const rowsOf = (across: number): number =>
    heaps.reduce((rows, stones) => rows + Math.max(1, Math.ceil(stones / across)), 0);
  const across = Math.min(Math.max(...heaps, 3), rowsOf(10) > MOST_ROWS_OF_TEN ? 20 : 10);
  return { across, rows: rowsOf(across) };
}
