import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { tsImport } from "tsx/esm/api";

/** @type {typeof import("../packages/api/bundling/board.ts")} */
const { bundleBoard } = await tsImport("../packages/api/bundling/board.ts", import.meta.url);
/** @type {typeof import("../packages/api/bundling/inlined.ts")} */
const { inlined } = await tsImport("../packages/api/bundling/inlined.ts", import.meta.url);

const BOARD = /\bboard: new URL\("(.+?)", import\.meta\.url\)/;

/**
 * Puts each built-in game's board, bundled, in place of its file's URL.
 * @type {import("esbuild").Plugin}
 */
export const inlineBoards = {
  name: "inline boards",
  setup(build) {
    build.onLoad({ filter: /packages[\\/]games[\\/][^\\/]+[\\/]game\.ts$/ }, ({ path }) => {
      const folder = dirname(path);
      const contents = readFileSync(path, "utf8").replace(BOARD, (_, file) => {
        const { text } = bundleBoard(join(folder, file), basename(folder));
        return `board: "${inlined(text)}"`;
      });
      return { contents, loader: "ts" };
    });
  },
};
