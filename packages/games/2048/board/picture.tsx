import type { ComponentChildren } from "preact";
import { Sketch } from "../../../../web/src/games/common/sketch.tsx";
import "./palette.css";

/** Column, row and value. */
const TILES = [
  [0, 0, 2],
  [1, 0, 2],
  [3, 0, 4],
  [0, 2, 16],
  [1, 2, 64],
  [2, 2, 256],
  [3, 2, 2048],
  [3, 1, 8],
] as const;

export default function Picture(): ComponentChildren {
  return (
    <Sketch square={30}>
      {TILES.map(([column, row, value], index) => (
        <g key={index} transform={`translate(${column * 30} ${row * 30})`}>
          <rect class={`tile-${Math.log2(value)}`} x="2" y="2" width="26" height="26" rx="4" />
          <text class={`tile-${Math.log2(value)}`} x="15" y="15" dy=".35em" font-size={value > 99 ? 9 : 14}>
            {value}
          </text>
        </g>
      ))}
      <path d="M65 15q10-1 20 0m-5-4 5 4-5 4" />
    </Sketch>
  );
}
