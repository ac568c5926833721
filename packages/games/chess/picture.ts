import { sketch } from "../kit/sketch.ts";
import { PIECES } from "./pieces.ts";

function piece(kind: keyof typeof PIECES, column: number, row: number, pen: string): string {
  const { outline, lines } = PIECES[kind];
  const place = `translate(${column * 30} ${row * 30})scale(.667)`;
  return `<path class="${pen}" transform="${place}" stroke-width="2.2" d="${outline}${lines}"/>`;
}

export const picture: string = sketch(
  30,
  '<path class="ruling washed" d="M0 0h30v90H0zM60 0h30v90H60zM0 30v30h120V30z" fill-rule="evenodd"/>',
  piece("k", 3, 0, "red"),
  piece("r", 1, 0, "red"),
  piece("n", 2, 2, ""),
  piece("p", 0, 2, ""),
  '<path d="M80 60q4-16 15-27m-6 1 6-1v6M70 60q-4-16-15-27m6 1-6-1v6"/>',
);
