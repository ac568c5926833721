import type { ComponentChildren } from "preact";
import { Sketch } from "../../../../web/src/games/common/sketch.tsx";

function heap(stones: number, y: number): string {
  return `M4 ${y}${"m18 0a6.5 6 0 1 0 13 0a6.5 6.5 0 1 0-13 0".repeat(stones)}`;
}

export default function Picture(): ComponentChildren {
  return (
    <Sketch square={18}>
      <g transform="translate(-1.5)">
        <path class="washed" d={heap(3, 27) + heap(4, 45) + heap(5, 63)} />
        <path class="red" d="m21 70 15-14m3 14 15-15" />
      </g>
    </Sketch>
  );
}
