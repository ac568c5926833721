import { sketch } from "../kit/sketch.ts";

export const picture: string = sketch(
  30,
  '<path class="marked" d="M0 0h60v30H0zM90 0h30v30H90zM90 60h30v30H90z"/>',
  ...Array.from(
    "3758164 9528",
    (digit, cell) =>
      `<text x="${15 + (cell % 4) * 30}" y="${22 + (cell >> 2) * 30}" font-size="19">${digit}</text>`,
  ),
  '<path class="red" d="M5 17q25-4 50-3M97 53l16-16m-16 1 16 15"/>',
);
