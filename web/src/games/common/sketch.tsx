import type { ComponentChildren } from "preact";

interface SketchProps {
  /** The side of a square of the paper, which is 120 by 90. */
  square: number;
  children: ComponentChildren;
}

/** A pen drawing on a scrap of squared paper. */
export function Sketch({ square, children }: SketchProps): ComponentChildren {
  let lines = "";
  for (let at = square; at < 120; at += square) lines += `M${at} 0v90${at < 90 ? `M0 ${at}h120` : ""}`;
  return (
    <svg class="sketch" viewBox="0 0 120 90" aria-hidden="true">
      <path class="ruling" d={lines} />
      {children}
    </svg>
  );
}
