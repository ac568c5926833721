import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, extname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Loader, Plugin } from "esbuild";
import { esbuild, SourceError, sourceErrorOf } from "./esbuild.ts";

const FRAME = /^ +at (?:.*? \()?(?:async )?((?:file:|\/|[A-Z]:\\).*):(\d+):\d+\)?$/gm;
/** Marks a lookup of our own, which the plugin must leave to esbuild. */
const LOOKUP = Symbol();
/** Node's own `import.meta.resolve` would start from the compiled file. */
const RESOLVE = `(name) => /^(\\.|\\/|\\w+:)/.test(name) ? new URL(name, importMeta.url).href : "" + process.getBuiltinModule("url").pathToFileURL(process.getBuiltinModule("module").createRequire(importMeta.url).resolve(name))`;

/**
 * Imports a module of TypeScript or JavaScript afresh, with the files that it imports. Packages are loaded once.
 * `files` gains each of those files, even if the import fails.
 */
export async function importSource(path: string, files = new Set<string>()): Promise<object> {
  const code = await compile(resolve(path), files).catch((error: unknown) => {
    throw sourceErrorOf(error);
  });
  // From here on, a stack names the author's files and lines.
  process.setSourceMapsEnabled(true);
  // Node reads no source map from a `data:` URL, so it takes a file.
  const folder = await mkdtemp(join(tmpdir(), "turnlog-"));
  try {
    const compiled = join(folder, "games.mjs");
    await writeFile(compiled, code);
    return (await import(pathToFileURL(compiled).href)).default;
  } catch (error) {
    throw error instanceof Error ? placed(error, files) : error;
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function compile(path: string, files: Set<string>): Promise<string> {
  const folder = dirname(path);
  const { outputFiles } = await esbuild().build({
    stdin: { contents: `export * as default from ${JSON.stringify(path)};`, resolveDir: folder },
    absWorkingDir: folder,
    absPaths: ["log"],
    bundle: true,
    write: false,
    platform: "node",
    target: `node${process.versions.node}`,
    format: "esm",
    // A package is found as Node finds it.
    conditions: [],
    sourcemap: "inline",
    sourcesContent: false,
    sourceRoot: `${pathToFileURL(folder)}/`,
    define: { "import.meta": "importMeta" },
    banner: {
      js: `const require = process.getBuiltinModule("module").createRequire(${JSON.stringify(path)});`,
    },
    logLevel: "silent",
    plugins: [leavePackages, keepAddresses(files)],
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** Node loads the JavaScript of packages, and CommonJS, from where it lies. */
const leavePackages: Plugin = {
  name: "leave packages to Node",
  setup(build) {
    build.onResolve({ filter: /^[^.]|\.cjs$/ }, async ({ path, kind, resolveDir, importer, pluginData }) => {
      if (pluginData === LOOKUP || (importer === "<stdin>" && !path.endsWith(".cjs"))) return undefined;
      const named = path.startsWith("file:") ? fileURLToPath(path) : path;
      const found = await build.resolve(named, { kind, resolveDir, pluginData: LOOKUP });
      if (found.external || !/\.[cm]?js$/.test(found.path)) return named === path ? undefined : found;
      return { path: kind === "require-call" ? found.path : pathToFileURL(found.path).href, external: true };
    });
  },
};

/** Each file keeps its own `import.meta`, which its board is found from. */
function keepAddresses(files: Set<string>): Plugin {
  return {
    name: "keep each file's address",
    setup(build) {
      build.onLoad({ filter: /./, namespace: "file" }, async ({ path }) => {
        files.add(path);
        const loader = /^\.[cm]?([jt]sx?)$/.exec(extname(path))?.[1] as Loader | undefined;
        const source = loader && (await readFile(path, "utf8"));
        if (!source?.includes("import.meta")) return undefined;
        const meta = JSON.stringify({ url: pathToFileURL(path), filename: path, dirname: dirname(path) });
        // On the first line, so that every line keeps its number.
        return {
          contents: `const importMeta = { ...${meta}, resolve: ${RESOLVE} };${source.replace(/^#!/, "//")}`,
          loader,
        };
      });
    },
  };
}

/** The error with the innermost of the author's lines that it passed through. */
function placed(error: Error, files: Set<string>): Error {
  for (const [, place = "", line] of error.stack?.matchAll(FRAME) ?? []) {
    const file = place.startsWith("file:") ? fileURLToPath(place) : place;
    if (files.has(file)) return new SourceError(error.message.split("\n")[0] ?? "", file, Number(line));
  }
  return error;
}
