import { readFileSync } from "node:fs";
import type { Game } from "../games/game.ts";

/** By game type, the text of its board's module. */
export type Boards = Record<string, string>;

/** The newest version's board draws every match of a game. */
export function readBoards(games: readonly Game[] = []): Boards {
  const boards: Boards = {};
  for (const { rules, board } of games.toSorted((a, b) => a.version - b.version)) {
    try {
      if (board) boards[rules.type] = readFileSync(new URL(board), "utf8");
    } catch (cause) {
      const example = 'new URL("./board.js", import.meta.url)';
      throw new Error(
        `Can't read the board of "${rules.type}" at ${board}. Give a file's URL, such as ${example}.`,
        { cause },
      );
    }
  }
  return boards;
}
