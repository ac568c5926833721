import type { PieceSymbol } from "chess.js";

const BASE = "M10 40v-2.5q0-2.5 3-2.5h19q3 0 3 2.5V40z";

/** By kind, a piece's outline and the lines inside it, as SVG paths in a square of 45. */
export const PIECES: Record<PieceSymbol, { outline: string; lines: string }> = {
  p: {
    outline:
      "M12 40v-2q0-3 3-4 4-4 4.5-10.5H17q-1.5-2 2.3-4a5.8 5.8 0 1 1 6.4 0q3.8 2 2.3 4h-2.5Q26 30 30 34q3 1 3 4v2z",
    lines: "",
  },
  r: {
    outline: `${BASE}M14 35l2-4V18l-4-3.5V7.5h5v3.5h3V7.5h5v3.5h3V7.5h5v7L29 18v13l2 4z`,
    lines: "M17.5 18h10M17.5 31h10",
  },
  n: {
    outline: `${BASE}M14 35q-.5-6 5-10 2.5-2 2.5-4.5-3 2.5-6.5 3L12 26.5q-4.5 0-5-4l6-9q1.5-2.5 3.5-3.5L16 5l4.5 3.5L23 5l1.5 4Q36 12 33.5 35z`,
    lines: "M16.5 15l.6-1M25.5 12.5Q32 17 30.5 32",
  },
  b: {
    outline: `${BASE}M15.5 35l2.5-5.5q-5.5-3.5-4-9.5 1.2-4.5 7-9.8a2.8 2.8 0 1 1 3 0q5.8 5.3 7 9.8 1.5 6-4 9.5l2.5 5.5z`,
    lines: "M26 16l-4 6M19.5 29.5h6",
  },
  q: {
    outline: `${BASE}M13.5 35L12 29 6.5 15.5a2.2 2.2 0 1 1 1.8-.7L14.5 24l-.8-13a2.2 2.2 0 1 1 1.7-.3L19.5 23l2.1-13.8a2.2 2.2 0 1 1 1.8 0L25.5 23l4.1-12.3a2.2 2.2 0 1 1 1.7.3l-.8 13 6.2-9.2a2.2 2.2 0 1 1 1.8.7L33 29l-1.5 6z`,
    lines: "M14.5 30q8-2.5 16 0",
  },
  k: {
    outline: `${BASE}M13.5 35L13 30Q5.5 24.5 7 19q2.5-6.5 12-2.5l2-3V10h-3V7h3V4h3v3h3v3h-3v3.5l2 3q9.5-4 12 2.5 1.5 5.5-6 11l-.5 5z`,
    lines: "M15 30.5q7.5-2.5 15 0M19.5 18q3 4 3 9.5 0-5.5 3-9.5",
  },
};
