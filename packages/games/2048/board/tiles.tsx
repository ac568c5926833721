import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes, type LastMove } from "../../kit/index.ts";
import { type Game2048Draw, type Game2048Move, type Game2048State, traceSlide } from "../rules.ts";
import "./palette.css";
import "./tiles.css";

const SLIDE_MS = 100;
const CRAYONS = 17;
/** From 2^20 on, the digits would be too small to read on the largest board. */
const LONGEST_POWER = 19;

export function drawOf(step: { draw?: object | undefined } | null): Game2048Draw | undefined {
  return step?.draw as Game2048Draw | undefined;
}

interface TileProps {
  size: number;
  value: number;
  cell: number;
  from?: number;
  kind?: string | false;
  /** When the slide that it waits for began. */
  after?: number;
}

function Tile({ size, value, cell, from = cell, kind, after = 0 }: TileProps): ComponentChildren {
  const [wait] = useState(() => Math.max(0, after + SLIDE_MS - performance.now()));
  const power = Math.round(Math.log2(value));
  const long = power > LONGEST_POWER;
  return (
    <div
      class={classes("tile", `tile-${power > CRAYONS ? 12 + (power % 6) : power}`, kind)}
      style={{
        "--x": cell % size,
        "--y": Math.floor(cell / size),
        "--from-x": from % size,
        "--from-y": Math.floor(from / size),
        "--length": long ? 3 : String(value).length,
        "--wait": `${wait}ms`,
      }}
    >
      <span>
        {long ? 2 : value}
        {long && <sup>{power}</sup>}
      </span>
    </div>
  );
}

interface TilesProps {
  state: Game2048State;
  last: LastMove<Game2048State, Game2048Move> | null;
  /** Whether to play `last`, or only show where it led. */
  animated: boolean;
}

/** Mount it afresh for each move. A draw that comes later adds its tile and leaves the others alone. */
export function Tiles({ state: { size, cells }, last, animated }: TilesProps): ComponentChildren {
  const [began] = useState(() => performance.now());
  const slides = animated && last?.before && last.move ? traceSlide(last.before, last.move.direction) : [];
  const drawn = drawOf(last)?.cell;

  function renderCell(value: number, cell: number): ComponentChildren {
    const slide = slides.find(({ to }) => to === cell);
    const kind = cell === drawn ? "fresh" : slide?.merged && "merged";
    const from = slide?.merged ? cell : slide?.from;
    return value > 0 && <Tile key={cell} {...{ size, value, cell, from, kind }} after={began} />;
  }

  return (
    <div
      class={classes("tiles", animated && "animated")}
      style={{ "--slide": `${SLIDE_MS}ms` }}
      aria-hidden="true"
    >
      {slides
        .filter(({ merged }) => merged)
        .map(({ from, to, value }) => (
          <Tile key={from} {...{ size, value, from }} cell={to} kind="merging" />
        ))}
      {cells.map(renderCell)}
    </div>
  );
}
