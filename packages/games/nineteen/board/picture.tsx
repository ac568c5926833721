import type { ComponentChildren } from "preact";
import { Sketch } from "../../../../web/src/games/common/sketch.tsx";

export default function Picture(): ComponentChildren {
  return (
    <Sketch square={30}>
      <path class="marked" d="M0 0h60v30H0zM90 0h30v30H90zM90 60h30v30H90z" />
      {Array.from("3758164 9528", (digit, cell) => (
        <text key={cell} x={15 + (cell % 4) * 30} y={22 + (cell >> 2) * 30} font-size="19">
          {digit}
        </text>
      ))}
      <path class="red" d="M5 17q25-4 50-3M97 53l16-16m-16 1 16 15" />
    </Sketch>
  );
}
