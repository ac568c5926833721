import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Say } from "../../words/say.ts";
import { indices } from "./cells.ts";
import { useDragging } from "./dragging.ts";
import { preventFling } from "./flick.ts";
import { Cell, Grid, Row } from "./grid.tsx";
import { classes, phrase } from "./marks.ts";
import { Prompt } from "./prompt.tsx";
import { useRovingFocus } from "./roving-focus.ts";
import { Squares } from "./squares.ts";
import { useUniqueId } from "./unique-id.ts";

export interface SquareLook {
  /** An `<svg>`, or anything else that fills the square. */
  piece?: ComponentChildren;
  /** For a screen reader: what stands there, and anything else to know. */
  words?: string;
  /** What the game calls the square, if not its name. */
  number?: number | undefined;
  class?: string;
}

/** Squares are named as in chess, with a1 in the first side's left corner. */
export interface ChequeredProps {
  size: number;
  /** True to have the far side at the bottom. Once the viewer has turned the board by hand, it stays so. */
  flipped: boolean;
  ply: number;
  look(square: string): SquareLook;
  /** True if `look` numbers the squares, in place of files and ranks. */
  numbered?: boolean;
  canPick(square: string): boolean;
  picked: string | null;
  /** True once the picked piece has made part of its move. */
  isUnderWay?: boolean;
  /** Where the picked piece can go. */
  targets: string[];
  /** Where it may also be put, unmarked, to make the rest of a longer move at once. */
  shortcuts?: string[];
  /** The squares of the last move, and of the hint, from start to end. */
  last: string[];
  hint: string[];
  /** The line under the board, and what must be said aloud in its place. */
  advice: ComponentChildren;
  note?: string | null;
  /** What lies over the board, given a square's place in it. */
  over?(placeOf: Squares["placeOf"]): ComponentChildren;
  say: Say;
  onPick(square: string | null): void;
  onMove(to: string): void;
}

const SLIDE_MS = 180;

/** A board of light and dark squares, played by dragging, tapping or keys. It knows no rules. */
export function Chequered(props: ChequeredProps): ComponentChildren {
  const { size, ply, canPick, picked, targets, last, hint, say, onPick } = props;
  const [byHand, setByHand] = useState<boolean | null>(null);
  const flipped = byHand ?? props.flipped;
  const board = new Squares(size, flipped);
  const reachable = [...targets, ...(props.shortcuts ?? [])];
  const [current, setCurrent] = useState(size * (size - 1) - size / 2);
  const roving = useRovingFocus({ onFocus: setCurrent, step: (key) => board.step(current, key) });
  const keys = useUniqueId();
  /** Whether the latest press has picked or dropped a piece, which its click then mustn't undo. */
  const isPressSpent = useRef(false);
  const hinted = hint[0] && board.cellOf(hint[0]);
  useLayoutEffect(() => setCurrent((cell) => (typeof hinted === "number" ? hinted : cell)), [hinted]);

  // A piece that the viewer dragged, or led square by square, is already there.
  const shown = useRef({ ply, ledTo: "" });
  useLayoutEffect(() => {
    const [before, end] = [shown.current, last.at(-1)];
    shown.current = { ply, ledTo: "" };
    if (ply !== before.ply + 1 || !end || before.ledTo === end) return;
    slide(roving.ref.current?.querySelector(`[data-cell="${board.cellOf(end)}"] .piece`), last, board);
  }, [ply]);

  function move(to: string, isDropped: boolean): void {
    shown.current.ledTo = isDropped || props.isUnderWay ? to : "";
    props.onMove(to);
  }

  const dragging = useDragging({
    onLift(cell) {
      const square = board.nameOf(cell);
      if (!canPick(square) || targets.includes(square)) return false;
      if (square === picked) return true;
      isPressSpent.current = true;
      onPick(square);
      return true;
    },
    onDrop(cell) {
      const square = cell === null ? "" : board.nameOf(cell);
      isPressSpent.current = true;
      if (reachable.includes(square)) move(square, true);
      else if (square !== picked) onPick(null);
    },
  });

  function click({ detail }: MouseEvent, cell: number): void {
    const square = board.nameOf(cell);
    setCurrent(cell);
    if (detail > 0 && isPressSpent.current) return;
    if (reachable.includes(square)) move(square, false);
    else if (square !== picked) onPick(canPick(square) ? square : null);
    else if (!props.isUnderWay) onPick(null);
  }

  function renderCell(cell: number): ComponentChildren {
    const square = board.nameOf(cell);
    const [row, column] = [Math.floor(cell / size), cell % size];
    const { piece, words, number, class: own } = props.look(square);
    const [isTarget, isHinted, isLast] = [targets, hint, last].map((some) => some.includes(square));
    const isMovable = canPick(square);
    return (
      <Cell
        key={square}
        cell={cell}
        current={cell === current}
        data-square={square}
        class={classes(
          (row + column) % 2 === 1 && "dark",
          isLast && "last",
          isHinted && square === hint.at(-1) && "hinted",
          isMovable && "movable",
          isTarget && "target",
          square === picked && "picked",
          own,
        )}
        aria-selected={square === picked}
        aria-label={phrase(
          `${number ?? square}`,
          words,
          isTarget && say("moveHere"),
          isLast && say("last"),
          isHinted && say("hint"),
        )}
        onClick={(event) => click(event, cell)}
        onTouchMove={isMovable ? preventFling : undefined}
      >
        {number && <small class="rank number">{number}</small>}
        {!props.numbered && column === 0 && <small class="rank">{square.slice(1)}</small>}
        {!props.numbered && row === size - 1 && <small class="file">{square[0]}</small>}
        {piece && <span class="piece">{piece}</span>}
      </Cell>
    );
  }

  return (
    <div class="board">
      <div class="chequered" style={{ "--width": size }}>
        <div class="board-paper">
          <Grid
            {...roving}
            {...dragging}
            aria-label={say("board")}
            aria-describedby={keys}
            onPointerDownCapture={() => {
              isPressSpent.current = false;
            }}
            onKeyDown={(event) => (event.key === "Escape" ? onPick(null) : roving.onKeyDown(event))}
          >
            {indices(size).map((row) => (
              <Row key={row}>{indices(size).map((column) => renderCell(row * size + column))}</Row>
            ))}
          </Grid>
          {hint.length > 1 && <Arrow path={hint} board={board} />}
          {props.over?.((square) => board.placeOf(square))}
        </div>
        <Prompt id={keys} keys={say("squareKeys")} note={props.note ?? null}>
          {props.advice}
        </Prompt>
        <button
          type="button"
          class="quiet icon flip"
          title={say("flip")}
          aria-label={say("flip")}
          onClick={() => setByHand(!flipped)}
        />
      </div>
    </div>
  );
}

function slide(piece: Element | null | undefined, path: string[], board: Squares): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const places = path.map((square) => board.placeOf(square));
  const { column: endColumn = 0, row: endRow = 0 } = places.at(-1) ?? {};
  const frames = places.map(({ column, row }) => ({
    translate: `${100 * (column - endColumn)}% ${100 * (row - endRow)}%`,
    zIndex: 2,
  }));
  piece?.animate?.(frames, { duration: SLIDE_MS * (path.length - 1), easing: "ease-out" });
}

function Arrow({ path, board }: { path: string[]; board: Squares }): ComponentChildren {
  const points = path
    .map((square) => board.placeOf(square))
    .map(({ column, row }) => [column + 0.5, row + 0.5]);
  const [[fromX = 0, fromY = 0] = [], [x = 0, y = 0] = []] = points.slice(-2);
  const degrees = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  return (
    <svg class="arrow" viewBox={`0 0 ${board.size} ${board.size}`} aria-hidden="true">
      <polyline points={points.join(" ")} />
      <path d="M-.3-.22 0 0l-.3.22" transform={`translate(${x} ${y})rotate(${degrees})`} />
    </svg>
  );
}
