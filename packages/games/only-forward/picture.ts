import { sketch } from "../kit/sketch.ts";

function pieces(rows: number[], tip: number): string {
  return rows
    .map((row, column) => `M${7.5 + column * 15} ${7.5 + row * 15 + tip}l4.5 ${-2 * tip}h-9z`)
    .join("");
}

export const picture: string = sketch(
  15,
  '<path class="marked" d="M60 30h15v60h-15z"/>',
  `<path class="inked" d="${pieces([4, 5, 3, 4, 5, 3, 5, 4], -4)}"/>`,
  `<path class="red" d="${pieces([1, 0, 2, 0, 1, 2, 0, 1], 4)}"/>`,
  '<path d="M67.5 74q-1-19 0-38m-4 5 4-5 4 5"/>',
);
