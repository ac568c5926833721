import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { Game } from "../games/game.ts";
import { builtInGames } from "../games/list.ts";

/** By game type, the text of its board's module. */
export type Boards = Record<string, string>;

let builtIn: Boards | undefined;

/** The boards of the built-in games and of `own`. */
export function readBoards(own: readonly Game[] = []): Boards {
  builtIn ??= boardsOf(builtInGames);
  return { ...builtIn, ...boardsOf(own) };
}

/** The newest version's board draws every match of a game. */
function boardsOf(games: readonly Game[]): Boards {
  const boards: Boards = {};
  for (const { rules, board } of games.toSorted((a, b) => a.version - b.version)) {
    try {
      if (board) boards[rules.type] = bundleBoard(fileURLToPath(board));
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

/** One browser module with all that a board imports, its style sheets included. */
function bundleBoard(path: string): string {
  const source = readFileSync(path, "utf8");
  if (/\.m?js$/.test(path) && !/^import /m.test(source)) return source;
  const { outputFiles } = buildSync({
    entryPoints: [path],
    outfile: "board.js",
    write: false,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
    logLevel: "silent",
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  const styled = `document.head.appendChild(document.createElement("style")).textContent=${JSON.stringify(style)};`;
  return `${script}${style ? styled : ""}`;
}
