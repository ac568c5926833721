import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";
import type * as model from "./model.ts";

export type Model = typeof model;
export type Program = (globals: Record<(typeof GLOBALS)[number], unknown>) => Model;

/** A fault to put into the site, to show that a test notices it. */
export interface Sabotage {
  file: string;
  find: string;
  put: string;
}

const GLOBALS = [
  "localStorage",
  "addEventListener",
  "fetch",
  "setTimeout",
  "AbortController",
  "AbortSignal",
  "Date",
  "crypto",
  "Math",
  "location",
  "history",
  "navigator",
] as const;

/** The site's own modules as a function of a browser's globals, so that every call is a page load with new state. */
export async function bundle(sabotage?: Sabotage): Promise<Program> {
  const setup = (builder) => {
    // Screens and boards load on demand, and a tab needs none of them.
    builder.onResolve({ filter: /./ }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : undefined,
    );
    if (sabotage) spoil(builder, sabotage);
  };
  return compile("model.ts", [{ name: "model", setup }]);
}

async function compile(entry: string, plugins: Plugin[] = []) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(entry, import.meta.url))],
    bundle: true,
    write: false,
    globalName: "site",
    define: { "import.meta.env": "{}", "import.meta.url": "undefined" },
    jsx: "automatic",
    jsxImportSource: "preact",
    plugins,
  });
  return new Function(
    "globals",
    `"use strict"; const { ${GLOBALS} } = globals; ${outputFiles[0].text}; return site;`,
  );
}

function spoil(builder, { file, find, put }: Sabotage): void {
  builder.onLoad({ filter: new RegExp(`/${file}$`) }, ({ path }) => {
    const source = readFileSync(path, "utf8");
    if (!source.includes(find)) throw new Error(`${file} no longer has: ${find}`);
    return { contents: source.replace(find, put), loader: "ts" };
  });
}
