import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps, Say, Step } from "turnlog/board";
import {
  Cell,
  classes,
  drawWith,
  Grid,
  indices,
  inRows,
  pen,
  phrase,
  Row,
  useRovingFocus,
} from "turnlog/board";
import { MARKS, type Move, type Options, placeOf, SIZE, type State } from "./rules.ts";
import "./board.css";

// With these two, the site shows a move before the server has answered.
export { rules } from "./rules.ts";
export const describeStep = ({ move }: Step<Options, State, Move>, say: Say): string =>
  say("cell", placeOf(move.cell));

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIZE, ArrowDown: SIZE };

export default drawWith(Board);

function Board({
  state,
  moves,
  last,
  hint,
  names,
  say,
  play,
}: BoardProps<Options, State, Move>): ComponentChildren {
  const cells = state?.cells ?? [];
  const [focus, setFocus] = useState(0);
  const keyboard = useRovingFocus({
    step: (key) => ARROWS[key] && (focus + ARROWS[key] + cells.length) % cells.length,
    onFocus: setFocus,
  });

  function square(cell: number): ComponentChildren {
    const [seat, move] = [cells[cell], moves.find((legal) => legal.cell === cell)];
    const [isLast, isHint] = [cell === last?.move?.cell, cell === hint?.cell];
    return (
      <Cell
        cell={cell}
        current={cell === focus}
        class={classes(isLast && "last", isHint && "hinted")}
        style={{ color: pen(seat) }}
        aria-label={phrase(
          say("cell", placeOf(cell)),
          names[seat - 1],
          isLast && say("last"),
          isHint && say("hint"),
        )}
        aria-disabled={!move}
        onClick={() => move && play(move)}
      >
        {MARKS[seat]}
      </Cell>
    );
  }

  return (
    <Grid {...keyboard} class="in-a-row" style={{ "--width": SIZE }} aria-label={say("board")}>
      {inRows(indices(cells.length), SIZE).map((row) => (
        <Row key={row[0]}>{row.map(square)}</Row>
      ))}
    </Grid>
  );
}
