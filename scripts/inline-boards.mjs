import { basename, dirname } from "node:path";
import { tsImport } from "tsx/esm/api";

/** @type {typeof import("../packages/lambda/boards.ts")} */
const { BUILT_IN_BOARDS } = await tsImport("../packages/lambda/boards.ts", import.meta.url);
/** @type {typeof import("../packages/api/bundling/inlined.ts")} */
const { inlined } = await tsImport("../packages/api/bundling/inlined.ts", import.meta.url);

const BOARD = /\bboard: new URL\(".+?", import\.meta\.url\)/;

/**
 * Puts each built-in game's board, bundled, in place of its file's URL.
 * @type {import("rolldown").Plugin}
 */
export const inlineBoards = {
  name: "inline boards",
  transform: {
    filter: { id: /packages[\\/]games[\\/][^\\/]+[\\/]game\.ts$/ },
    handler: (code, path) =>
      code.replace(BOARD, `board: "${inlined(BUILT_IN_BOARDS[basename(dirname(path))] ?? "")}"`),
  },
};

/**
 * For a Lambda, which keeps them apart from the games.
 * @type {import("rolldown").Plugin}
 */
export const bakeBoards = {
  name: "bake boards",
  load: {
    filter: { id: /packages[\\/]lambda[\\/]boards\.ts$/ },
    handler: () => `export const BUILT_IN_BOARDS = ${JSON.stringify(BUILT_IN_BOARDS)};`,
  },
};
