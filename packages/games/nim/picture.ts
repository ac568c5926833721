import { sketch } from "../kit/sketch.ts";

function heap(stones: number, y: number): string {
  return `M2.5 ${y}${"m18 0a6.5 6 0 1 0 13 0a6.5 6.5 0 1 0-13 0".repeat(stones)}`;
}

export const picture: string = sketch(
  18,
  `<path class="washed" d="${heap(3, 27)}${heap(4, 45)}${heap(5, 63)}"/>`,
  '<path class="red" d="m19.5 70 15-14m3 14 15-15"/>',
);
