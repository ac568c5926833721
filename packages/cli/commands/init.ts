import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../../package.json" with { type: "json" };
import { Failure } from "../failure.ts";

/** A type is at most 32 characters, with "my." in front. */
const LONGEST_NAME = 29;

/** Preact is there for its types. */
const TOOLS = {
  "@types/node": manifest.devDependencies["@types/node"],
  preact: manifest.dependencies.preact,
  sst: manifest.devDependencies.sst,
  tsx: manifest.devDependencies.tsx,
  typescript: manifest.devDependencies.typescript,
};

interface Manifest {
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export function init(given: string): void {
  const folder = resolve(given);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Failure(`${given} is a file. Name a folder.`);
  const home = dirname(fileURLToPath(import.meta.resolve("turnlog/package.json")));
  const name = nameOf(folder);
  const template = join(home, "dist/template");
  // npm leaves a file named .gitignore out of a package.
  const files = readdirSync(template)
    .filter((file) => !file.startsWith("."))
    .map((file) => ({
      file,
      target: file.replace(/^gitignore$/, ".gitignore"),
    }));
  const isThere = ({ target }: { target: string }): boolean => existsSync(join(folder, target));
  const inTheWay = files
    .filter(isThere)
    .flatMap(({ target }) => (/\.(tsx?|css)$/.test(target) ? target : []));
  if (inTheWay.length > 0)
    throw new Failure(`${given} already has ${inTheWay.join(", ")}, so nothing was written.`);
  const own = readManifest(folder);

  mkdirSync(folder, { recursive: true });
  for (const { file, target } of files.filter((one) => !isThere(one)))
    writeFileSync(
      join(folder, target),
      readFileSync(join(template, file), "utf8").replaceAll("new-game", name),
    );
  addMissingLines(join(template, "gitignore"), join(folder, ".gitignore"));
  const written = {
    name,
    private: true,
    // It would change what a project's own scripts mean.
    ...(!existsSync(join(folder, "package.json")) && { type: "module" }),
    ...own,
    scripts: {
      start: "turnlog serve --games game.ts --watch",
      typecheck: "tsc",
      ...own.scripts,
      // What `npm init` writes here only fails.
      ...(/^$|no test specified/.test(own.scripts?.test ?? "") && { test: "tsx --test game.test.ts" }),
    },
    dependencies: { turnlog: sourceOf(home, folder), ...own.dependencies },
    devDependencies: { ...without(TOOLS, own.dependencies), ...own.devDependencies },
  };
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(written, null, 2)}\n`);
  const steps = [
    ...(folder === resolve() ? [] : [`cd ${JSON.stringify(given)}`]),
    "npm install",
    "npm test",
    "npm start",
  ];
  console.log(
    `The game "my.${name}" is in ${join(given, "game.ts")}. To play it:\n\n  ${steps.join("\n  ")}`,
  );
}

function without(tools: Record<string, string>, own: object = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(tools).filter(([name]) => !(name in own)));
}

/** A project's own .gitignore may not know of the store, or of the files with keys. */
function addMissingLines(from: string, to: string): void {
  const own = readFileSync(to, "utf8");
  const lines = new Set(own.split(/\r?\n/));
  const missing = readFileSync(from, "utf8")
    .split(/\r?\n/)
    .filter((line) => line && !lines.has(line));
  if (missing.length > 0) appendFileSync(to, `${/[^\n]$/.test(own) ? "\n" : ""}${missing.join("\n")}\n`);
}

/** It goes into a game's type, a package's name and AWS's names, so it starts with a letter and is plain. */
function nameOf(folder: string): string {
  const words = basename(folder)
    .toLowerCase()
    .match(/[a-z][a-z0-9]*|(?<=[a-z].*)[0-9]+/g) ?? ["game"];
  return words.join("-").slice(0, LONGEST_NAME).replace(/-$/, "");
}

function readManifest(folder: string): Manifest {
  const path = join(folder, "package.json");
  try {
    return existsSync(path) ? JSON.parse(new TextDecoder().decode(readFileSync(path))) : {};
  } catch (error) {
    throw new Failure(`Can't read ${path}, so nothing was written: ${(error as Error).message}`);
  }
}

/** The package is in no registry, so the project gets it from where this copy came, or else uses this copy. */
function sourceOf(home: string, folder: string): string {
  const installer = resolve(home, "../..");
  const source =
    basename(dirname(home)) === "node_modules" ? readManifest(installer).dependencies?.turnlog : undefined;
  if (source && !source.startsWith("file:")) return source;
  const path = source ? resolve(installer, source.slice("file:".length)) : home;
  return `file:${relative(folder, path).replaceAll("\\", "/")}`;
}
