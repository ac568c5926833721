import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Cell, classes, Grid, indices, phrase, Row, type Say, useRovingFocus } from "../../kit/index.ts";
import type { NineteenState } from "../rules.ts";
import { nearestLive, type ShownRow, stepFrom } from "./layout.ts";
import { useRowWindow } from "./row-window.ts";

interface SheetProps {
  state: NineteenState;
  rows: ShownRow[];
  /** The cells before the last move. */
  before: number[];
  /** The pair that the last move crossed out, if it did. */
  crossed: number[];
  chosen: number | null;
  /** The cells that pair with the chosen one. */
  partners: number[];
  highlighted: ReadonlySet<number>;
  hinted: number[];
  playing: boolean;
  describedBy: string;
  say: Say;
  onPick(cell: number): void;
}

/** The numbers. Only the rows near the view are drawn. */
export function Sheet(props: SheetProps): ComponentChildren {
  const { state, rows, before, crossed, chosen, partners, highlighted, hinted, say } = props;
  const { width, cells } = state;
  const indexOf = (cell: number): number => rows.findIndex(({ row }) => row === Math.floor(cell / width));
  const { scroller, from, to, above, below, onScroll, reveal } = useRowWindow();

  const [wanted, setWanted] = useState(0);
  const current = wanted < cells.length && indexOf(wanted) >= 0 ? wanted : nearestLive(cells, wanted);
  const roving = useRovingFocus({ step: (key) => stepFrom(state, current, key), onFocus: setWanted });

  // A long column can part a pair by more than the view holds, so each half is brought into view in turn.
  const nextHinted = hinted.find((cell) => cell !== chosen);
  const changed = cells.length > before.length ? [before.length] : crossed;
  useLayoutEffect(() => {
    const [cell] = changed;
    if (cell !== undefined && !changed.includes(current)) reveal(indexOf(cell), cell % width);
  }, [changed[0]]);
  useLayoutEffect(() => {
    if (nextHinted === undefined) return;
    setWanted(nextHinted);
    reveal(indexOf(nextHinted), nextHinted % width);
  }, [nextHinted]);

  function renderCell(cell: number): ComponentChildren {
    const number = cells[cell];
    const [justCrossed, isHinted, isPartner] = [crossed, hinted, partners].map((list) => list.includes(cell));
    if (number === undefined) return null;
    return (
      <Cell
        key={cell}
        cell={cell}
        current={cell === current}
        class={classes(
          number === 0 && (justCrossed ? "just-crossed" : "crossed"),
          cell >= before.length && "appended",
          highlighted.has(cell) && "paired",
          isPartner && "partner",
          isHinted && "hinted",
        )}
        aria-selected={number ? cell === chosen : undefined}
        aria-label={phrase(
          String(number || say("crossed")),
          say("at", { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 }),
          isPartner ? say("partner") : highlighted.has(cell) && say("paired"),
          justCrossed && say("last"),
          isHinted && say("hint"),
        )}
        onClick={() => {
          setWanted(cell);
          props.onPick(cell);
        }}
      >
        {number || (justCrossed && before[cell]) || null}
      </Cell>
    );
  }

  // The row with the tab stop stays drawn, so that scrolling away doesn't lose the focus.
  const focused = indexOf(current);
  const renderRow = ({ row, folded }: ShownRow, index: number): ComponentChildren => (
    <Row key={row} class={classes(folded > 0 && "fold")} style={{ "--index": index }} aria-rowindex={row + 1}>
      {indices(width).map((column) => renderCell(row * width + column))}
    </Row>
  );

  return (
    <div
      ref={scroller}
      class={classes("board-paper", props.playing && "playing", above && "more-above", below && "more-below")}
      onScroll={onScroll}
    >
      <Grid
        {...roving}
        style={{ "--rows": rows.length }}
        aria-label={say("board")}
        aria-describedby={props.describedBy}
        aria-rowcount={Math.ceil(cells.length / width)}
      >
        {rows.flatMap((row, index) =>
          (index >= from && index < to) || index === focused ? renderRow(row, index) : [],
        )}
      </Grid>
    </div>
  );
}
