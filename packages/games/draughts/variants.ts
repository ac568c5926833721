import { onDemand } from "../helpers/on-demand.ts";
import { type Geometry, geometry } from "./geometry.ts";

export const KINDS = ["english", "russian", "international"] as const;
export type Kind = (typeof KINDS)[number];

export type Side = "w" | "b";

/** What one side has left. */
export interface Force {
  pieces: number;
  kings: number;
  /** Whether any of them stands on the long diagonal. */
  onMainRoad: boolean;
}

/** An ending that is a tie unless it is won in time. */
export interface Ending {
  name: string;
  /** For each side. */
  moves: number;
  /** `more` has at least as many pieces as `fewer`. */
  holds(more: Force, fewer: Force): boolean;
  /** True if a capture or a crowning starts its count again. */
  restarts?: true;
}

export interface Variant {
  board: Geometry;
  /** How many men each side starts with. */
  men: number;
  opens: Side;
  menTakeBackwards: boolean;
  kingsFly: boolean;
  /** A man that reaches the far row goes on capturing as a king. */
  crownsInPassing: boolean;
  /** Only the captures that take the most pieces are allowed. */
  takesMost: boolean;
  /** So many moves each, with no man moved and nothing taken, are a tie. */
  kingMoves: number;
  endings: Ending[];
  /** Whether squares are written as numbers, and not as in chess. */
  numbered: boolean;
  /** What stands between the squares of a capture. */
  takes: string;
}

function isLoneKing({ pieces, kings }: Force): boolean {
  return pieces === 1 && kings === 1;
}

function unchanged(least: number, moves: number): Ending {
  const holds: Ending["holds"] = (more, fewer) =>
    more.kings > 0 && fewer.kings > 0 && (more.pieces + fewer.pieces) >> 1 === least >> 1;
  return { name: `${least}-or-${least + 1}-pieces`, moves, holds, restarts: true };
}

export const VARIANTS = onDemand<Record<Kind, Variant>>({
  english: () => ({
    board: geometry(8),
    men: 12,
    opens: "b",
    menTakeBackwards: false,
    kingsFly: false,
    crownsInPassing: false,
    takesMost: false,
    kingMoves: 40,
    endings: [],
    numbered: true,
    takes: "x",
  }),
  russian: () => ({
    board: geometry(8),
    men: 12,
    opens: "w",
    menTakeBackwards: true,
    kingsFly: true,
    crownsInPassing: true,
    takesMost: false,
    kingMoves: 15,
    endings: [
      { name: "three-kings", moves: 15, holds: (more, fewer) => more.kings >= 3 && isLoneKing(fewer) },
      {
        name: "main-road",
        moves: 5,
        holds: (more, fewer) => more.pieces === 3 && isLoneKing(fewer) && fewer.onMainRoad,
      },
      unchanged(2, 5),
      unchanged(4, 30),
      unchanged(6, 60),
    ],
    numbered: false,
    takes: ":",
  }),
  international: () => ({
    board: geometry(10),
    men: 20,
    opens: "w",
    menTakeBackwards: true,
    kingsFly: true,
    crownsInPassing: false,
    takesMost: true,
    kingMoves: 25,
    endings: [
      {
        name: "three-against-one",
        moves: 16,
        holds: (more, fewer) => more.pieces <= 3 && more.kings > 0 && isLoneKing(fewer),
      },
      {
        name: "two-against-one",
        moves: 5,
        holds: (more, fewer) => more.pieces <= 2 && more.kings > 0 && isLoneKing(fewer),
      },
    ],
    numbered: true,
    takes: "x",
  }),
});

export function otherSide(side: Side): Side {
  return side === "w" ? "b" : "w";
}
