import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Game } from "../games/game.ts";
import { type Bundle, bundleBoard } from "./bundling/board.ts";
import { inlinedText } from "./bundling/inlined.ts";

/** By game type, the text of its board's module. */
export type Boards = Record<string, string>;

/** A game that is loaded again is another object, so it is bundled again. */
const bundles = new WeakMap<Game, Bundle>();

/** The newest version's board draws every match of a game. */
export function readBoards(games: readonly Game[]): Boards {
  const boards: Boards = {};
  for (const game of games.toSorted((a, b) => a.version - b.version))
    if (game.board) boards[game.rules.type] = bundleOf(game, game.board).text;
  return boards;
}

/** The files that these games' boards are made from. */
export function boardFiles(games: readonly Game[]): string[] {
  return games.flatMap((game) => (game.board ? bundleOf(game, game.board).files : []));
}

function bundleOf(game: Game, board: URL | string): Bundle {
  const bundle = bundles.get(game) ?? makeBundle(game.rules.type, board);
  bundles.set(game, bundle);
  return bundle;
}

function makeBundle(type: string, board: URL | string): Bundle {
  const text = inlinedText(board);
  if (text !== undefined) return { text, files: [] };
  if (!String(board).startsWith("file:") || !existsSync(new URL(board))) {
    const example = 'new URL("./board.tsx", import.meta.url)';
    throw new Error(`Can't read the board of "${type}" at ${board}. Give a file's URL, such as ${example}.`);
  }
  try {
    return bundleBoard(fileURLToPath(board), type);
  } catch (cause) {
    throw new Error(`Can't build the board of "${type}": ${(cause as Error).message}`, { cause });
  }
}
