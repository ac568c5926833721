import { indices } from "../kit/cells.ts";
import { sketch } from "../kit/sketch.ts";

const SQUARE = 18;

const dark = indices(35)
  .filter((cell) => cell % 2 === 0)
  .map((cell) => `M${(cell % 7) * SQUARE} ${Math.floor(cell / 7) * SQUARE}h${SQUARE}v${SQUARE}h-${SQUARE}z`);

function man(column: number, row: number): string {
  const ring = (radius: number): string =>
    `M${(column + 0.5) * SQUARE} ${(row + 0.5) * SQUARE - radius}a${radius} ${radius} 0 1 0 .01 0z`;
  return ring(6.5) + ring(3);
}

export const picture: string = sketch(
  SQUARE,
  `<path class="ruling washed" d="${dark.join("")}"/>`,
  `<path class="red" d="${man(2, 2)}${man(4, 2)}${man(0, 0)}${man(2, 0)}"/>`,
  `<path d="${man(1, 3)}${man(2, 4)}${man(4, 4)}"/>`,
  '<path d="M27 54q4-26 34-27m-6-3 6 3-5 4M66 27q30 2 33 34m-4-5 4 5 3-6"/>',
);
