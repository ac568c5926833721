import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  Cell,
  cellOf,
  clamp,
  classes,
  Grid,
  indices,
  letter,
  pen,
  preventFling,
  Row,
  type Say,
  useRovingFocus,
} from "../../kit/index.ts";
import { homeRows } from "../rules.ts";
import { PieceSymbol, type SetName } from "./symbols.tsx";
import "./only-forward.css";

/** A cell as the viewer sees it: row 0 is at the bottom. */
export interface Spot {
  column: number;
  row: number;
}

interface FieldProps {
  height: number;
  viewer: number;
  /** The seat whose pieces can be moved. By default, the viewer. */
  mover?: number;
  /** By column, the row of the viewer's piece. */
  near: number[];
  /** The rival's, counted from the bottom too. Null while they are hidden. */
  far: number[] | null;
  hint?: Spot | null;
  /** A target that was tapped once and waits for the second tap. */
  aimed?: Spot | null;
  trail?: { seat: number; column: number; from: number; to: number } | null;
  symbols: SetName;
  describedBy: string;
  say: Say;
  isTarget(spot: Spot): boolean;
  describe(spot: Spot): string;
  /** `unsure` is true when a finger tapped a cell too small to hit for certain. */
  onPick(spot: Spot, unsure: boolean): void;
}

const FINGER_PX = 30;

export function Field(props: FieldProps): ComponentChildren {
  const { height, viewer, mover = viewer, near, far, hint, trail, say, isTarget } = props;
  const own = (mover !== viewer && far) || near;
  const width = near.length;
  const shownRows = far ? height : height - homeRows(height);
  const spotAt = (cell: number): Spot => ({ column: cell % width, row: Math.floor(cell / width) });
  const cellAt = ({ column, row }: Spot): number =>
    clamp(row, 0, shownRows - 1) * width + clamp(column, 0, width - 1);

  const [current, setCurrent] = useState(cellAt({ column: 0, row: near[0] ?? 0 }));
  const [pointed, setPointed] = useState<Spot | null>(null);
  const [held, setHeld] = useState<number | null>(null);
  const press = useRef({ touch: false, dragged: false });
  const hintCell = hint ? cellAt(hint) : null;
  useLayoutEffect(() => setCurrent((cell) => hintCell ?? cell), [hintCell]);

  const roving = useRovingFocus({
    onFocus: setCurrent,
    step(key) {
      const { column, row } = spotAt(current);
      const next: Record<string, Spot> = {
        ArrowLeft: { column: column - 1, row },
        ArrowRight: { column: column + 1, row },
        ArrowUp: { column, row: row + 1 },
        ArrowDown: { column, row: row - 1 },
        Home: { column: 0, row },
        End: { column: width, row },
        PageUp: { column, row: (far?.[column] ?? homeRows(height)) - 1 },
        PageDown: { column, row: near[column] ?? 0 },
      };
      return next[key] && cellAt(next[key]);
    },
  });

  const isOwn = ({ column, row }: Spot): boolean => own[column] === row;

  function startPress(event: PointerEvent): void {
    const cell = cellOf(event.target);
    press.current = { touch: event.pointerType === "touch", dragged: false };
    setHeld(cell !== null && isOwn(spotAt(cell)) ? spotAt(cell).column : null);
  }

  function point(event: PointerEvent): void {
    const cell = cellOf(document.elementFromPoint(event.clientX, event.clientY));
    const dragging = held !== null && event.buttons === 1;
    if (cell === null || (event.pointerType === "touch" && !dragging)) setPointed(null);
    // A dragged piece keeps to its column, however the finger strays.
    else setPointed(dragging ? { column: held, row: spotAt(cell).row } : spotAt(cell));
  }

  function endPress(): void {
    if (held === null || pointed?.column !== held || !isTarget(pointed)) return;
    press.current.dragged = true;
    pick(pointed, false);
  }

  function pick(spot: Spot, unsure: boolean): void {
    setCurrent(cellAt(spot));
    if (!isTarget(spot)) return;
    setHeld(null);
    props.onPick(spot, unsure);
  }

  function click(event: MouseEvent, spot: Spot): void {
    const byPointer = event.detail > 0;
    if (byPointer && press.current.dragged) return;
    const { offsetWidth, offsetHeight } = event.currentTarget as HTMLElement;
    pick(spot, byPointer && press.current.touch && Math.min(offsetWidth, offsetHeight) < FINGER_PX);
  }

  const aim = [pointed, props.aimed, hint].find((spot) => spot && isTarget(spot));
  const line = (kind: string, seat: number, column: number, from: number, to: number): ComponentChildren => (
    <div
      class={classes("forward-line", kind, to < from && "down")}
      style={{
        color: pen(seat),
        "--column": column,
        "--row": Math.min(from, to),
        "--steps": Math.abs(to - from),
      }}
    />
  );
  const pieces = (rows: number[], seat: number): ComponentChildren =>
    rows.map((row, column) => (
      <div
        key={`${seat} ${column}`}
        class={classes("forward-piece", far?.[column] === (near[column] ?? 0) + 1 && "blocked")}
        style={{ "--column": column, "--row": row }}
      >
        <PieceSymbol set={props.symbols} seat={seat} facingDown={seat !== viewer} />
      </div>
    ));

  function renderCell(spot: Spot): ComponentChildren {
    const cell = cellAt(spot);
    const lifted = spot.column === held && indices(height).some((row) => isTarget({ column: held, row }));
    return (
      <Cell
        key={cell}
        cell={cell}
        current={cell === current}
        class={classes(
          isTarget(spot) && "target",
          isOwn(spot) && "own",
          lifted && (isOwn(spot) || isTarget(spot)) && "lifted",
          cell === hintCell && "hinted",
        )}
        aria-label={`${letter(spot.column)}${spot.row + 1}, ${props.describe(spot)}`}
        onClick={(event) => click(event, spot)}
        onTouchMove={isOwn(spot) ? preventFling : undefined}
      />
    );
  }

  return (
    <div
      class="forward"
      style={{ "--width": width, "--height": height, "--home": homeRows(height), "--pen": pen(mover) }}
    >
      <div class="board-paper">
        {!far && (
          <p class="forward-veil">
            <span class={classes(width < 4 && "visually-hidden")}>{say("unseen")}</span>
          </p>
        )}
        {trail && line("trail", trail.seat, trail.column, trail.from, trail.to)}
        <Grid
          {...roving}
          aria-label={say("board")}
          aria-describedby={props.describedBy}
          onPointerDown={startPress}
          onPointerMove={point}
          onPointerUp={endPress}
          onPointerLeave={() => setPointed(null)}
        >
          {indices(shownRows)
            .reverse()
            .map((row) => (
              <Row key={row}>{indices(width).map((column) => renderCell({ column, row }))}</Row>
            ))}
        </Grid>
        {aim && line("aim", mover, aim.column, own[aim.column] ?? 0, aim.row)}
        <div key={viewer}>
          {pieces(near, viewer)}
          {far && pieces(far, 3 - viewer)}
        </div>
      </div>
      <div class="forward-letters" aria-hidden="true">
        {indices(width).map((column) => (
          <span key={column}>{letter(column)}</span>
        ))}
      </div>
    </div>
  );
}
