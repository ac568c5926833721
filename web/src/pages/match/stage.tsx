import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { allSeats } from "../../../../packages/match/index.ts";
import { nameOf } from "../../describe/wording.ts";
import type { Table } from "../../play/table.ts";
import { onDemand } from "../../ui/loading.tsx";
import { useOneMovePerPress } from "./one-press.ts";

const BeforePlay = onDemand(() => import("./before-play.tsx"));

/** The middle of the page: the board, or what comes before it. */
export function Stage({ table }: { table: Table }): ComponentChildren {
  const { match, view, seats } = table;
  const area = useRef<HTMLDivElement>(null);
  const dealt = !!match.counts.deal;
  const { hint } = table;
  useOneMovePerPress(area, table);
  // The button that had the focus may have left with what it did, as Ready, Play it and Undo to here do.
  useEffect(() => {
    if (document.activeElement === document.body) area.current?.focus({ preventScroll: true });
  });
  useEffect(() => {
    area.current?.querySelector(".hinted")?.scrollIntoView({ block: "nearest" });
  }, [!hint]);
  return (
    <div class="board-area" ref={area} tabIndex={-1}>
      {view.served ? (
        <view.served.Stage />
      ) : dealt ? (
        <view.Board
          {...table.scene.value}
          hint={hint}
          viewer={seats[0] ?? 1}
          names={allSeats(match).map((seat) => nameOf(match, seat))}
          onMove={(move) => table.play(move)}
        />
      ) : (
        <BeforePlay table={table} />
      )}
    </div>
  );
}
