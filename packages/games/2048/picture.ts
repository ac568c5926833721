import { sketch } from "../kit/sketch.ts";

const DARK_INK = "#1c2540";
const PALE_TILE_INK = `light-dark(${DARK_INK},#fff)`;

/** The colours are those of board/palette.css, which isn't on the pages that show this. */
function tile(column: number, row: number, value: number, crayon: string, ink = DARK_INK): string {
  const [x, y] = [column * 30, row * 30];
  return (
    `<rect x="${x + 2}" y="${y + 2}" width="26" height="26" rx="4" fill="${crayon}"/>` +
    `<text x="${x + 15}" y="${y + 15}" dy=".35em" font-size="${value > 99 ? 9 : 14}" color="${ink}">${value}</text>`
  );
}

export const picture: string = sketch(
  30,
  ...[0, 1].map((column) => tile(column, 0, 2, "light-dark(#f1ecdc,#414c68)", PALE_TILE_INK)),
  tile(3, 0, 4, "light-dark(#f5dfa6,#776640)", PALE_TILE_INK),
  tile(3, 1, 8, "#f8bd7c"),
  tile(0, 2, 16, "#f79a6b"),
  tile(1, 2, 64, "#c9303c", "#fff"),
  tile(2, 2, 256, "#86d3a0"),
  tile(3, 2, 2048, "#ffd230"),
  '<path d="M65 15q10-1 20 0m-5-4 5 4-5 4"/>',
);
