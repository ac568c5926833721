import { createRequire } from "node:module";
import { relative } from "node:path";
import type * as Esbuild from "esbuild";

const require = createRequire(import.meta.url);

/** Loaded only when it is needed, which it never is for the built-in games. */
export function esbuild(): typeof Esbuild {
  return require("esbuild");
}

/** The first error of a build that failed, with its place, such as `Unexpected "}" (game.ts:12)`. */
export class SourceError extends Error {
  override name = "SourceError";
  readonly file: string | undefined;

  constructor(words: string, file?: string, line?: number) {
    super(file ? `${words} (${relative(".", file)}:${line})` : words);
    this.file = file;
  }
}

/** For a build whose `absPaths` has "log". */
export function sourceErrorOf(error: unknown): unknown {
  const [first] = (error as Partial<Esbuild.BuildFailure>).errors ?? [];
  return first ? new SourceError(first.text, first.location?.file, first.location?.line) : error;
}
