import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { BuildOptions } from "esbuild";
import { esbuild, sourceErrorOf } from "./esbuild.ts";

const PICTURES = [".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"];

export interface Bundle {
  /** A browser module that imports nothing. */
  text: string;
  /** What it was made from. */
  files: string[];
}

/** One module with all that a board imports. `name` tells its style sheet from those of other boards. */
export function bundleBoard(path: string, name: string): Bundle {
  const source = readFileSync(path, "utf8");
  try {
    return standsAlone(path) ? { text: source, files: [path] } : bundle(path, name);
  } catch (error) {
    throw sourceErrorOf(error);
  }
}

function optionsFor(path: string): BuildOptions & { write: false; metafile: true } {
  return {
    entryPoints: [path],
    absWorkingDir: dirname(realpathSync(path)),
    absPaths: ["log", "metafile"],
    outfile: "bundled.js",
    bundle: true,
    format: "esm",
    write: false,
    metafile: true,
    logLevel: "silent",
  };
}

/** Such a module may be another bundler's work, with a `require` or an `import()` that a browser never reaches. */
function standsAlone(path: string): boolean {
  if (!/\.m?js$/.test(path)) return false;
  const { metafile } = esbuild().buildSync({ ...optionsFor(path), external: ["*"] });
  return Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .every(({ kind, path }) => (kind === "import-statement" ? URL.canParse(path) : !path.startsWith(".")));
}

function bundle(path: string, name: string): Bundle {
  const require = createRequire(import.meta.url);
  const home = dirname(require.resolve("turnlog/package.json"));
  const { outputFiles, metafile } = esbuild().buildSync({
    ...optionsFor(path),
    minify: true,
    charset: "utf8",
    target: "es2022",
    loader: Object.fromEntries(PICTURES.map((extension) => [extension, "dataurl"])),
    // A project's tsconfig.json overrides these two.
    jsx: "automatic",
    jsxImportSource: "preact",
    // Hooks break between two copies of Preact. An alias is looked up from the board, so the kit gets the board's.
    alias: { preact: "preact", "turnlog/board": join(home, "dist/board.js") },
    // And a project that has none gets ours.
    nodePaths: [join(require.resolve("preact/package.json"), "../..")],
  });
  const [script = "", style] = [".js", ".css"].map(
    (extension) => outputFiles.find((file) => file.path.endsWith(extension))?.text,
  );
  return { text: script + (style ? styling(style, name) : ""), files: Object.keys(metafile.inputs) };
}

/** Code that puts a style sheet on the page, in place of the one that an earlier edit of the board put there. */
function styling(style: string, name: string): string {
  const sheet = JSON.stringify({ id: `board-style-${name}`, textContent: style });
  return `{const s=Object.assign(document.createElement("style"),${sheet});document.getElementById(s.id)?.remove();document.head.append(s)}\n`;
}
