import type { MatchOf } from "../../../../client/index.ts";

/** How a game looks in a terminal, and how its moves are typed. Typed text arrives in lower case. */
export interface Board<Options = object, State = object, Move = object> {
  draw(state: State, match: MatchOf): string[];
  /** Tells the seat to move what to type. */
  ask(match: MatchOf): string[];
  /** Null if the text isn't a move. Whether a move is legal is for the server to say. */
  readMove(text: string, match: MatchOf & { options: Options }): Move | null;
  /** As `readMove` reads it. */
  writeMove(move: Move, options: Options): string;
  /** Why no move is worth advising, if none is. */
  whyNoHint?(match: MatchOf): string | null;
  /** The server's refusal in this board's own terms. */
  reword?(detail: string, options: Options): string;
  placing?: {
    needed(options: Options): boolean;
    ask(options: Options): string[];
    read(text: string, options: Options): object | null;
  };
}

/** Whole numbers with spaces or commas between them, or none if the text holds anything else. */
export function readNumbers(text: string): number[] {
  return /^\d+([\s,]+\d+)*$/.test(text) ? text.split(/[\s,]+/).map(Number) : [];
}

export function rowsOf<Cell>(cells: Cell[], width: number): Cell[][] {
  return Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}

/** Lines of right-aligned cells, all as wide as the widest. */
export function grid(rows: (string | number)[][]): string[] {
  const width = rows.flat().reduce<number>((widest, cell) => Math.max(widest, `${cell}`.length), 1);
  return rows.map((row) => row.map((cell) => `${cell}`.padStart(width)).join("  "));
}
