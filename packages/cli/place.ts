import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const CHECK_MS = 5_000;
/** Node heads a syntax error with its file and line. */
const HEADING = /^((?:file:|\/|[A-Z]:\\).+):(\d+)$/m;
const FRAME = /^ +at .*?(file:.+):(\d+):\d+\)?$/gm;

/** The file and line at which a module, or one that it imports, failed to load, such as `game.mjs:12`. */
export async function placeOf(error: unknown, module: string): Promise<string | undefined> {
  if (!(error instanceof Error)) return undefined;
  const { stack = "" } = error;
  const url = pathToFileURL(realpathSync(module));
  const folder = new URL(".", url).href;
  const isOwn = (file = ""): boolean =>
    file.startsWith(folder) && !file.includes("node_modules/", folder.length);
  const found =
    HEADING.exec(stack) ??
    [...stack.matchAll(FRAME)].find(([, file]) => isOwn(file)) ??
    (error instanceof SyntaxError ? HEADING.exec(await complaintAbout(url)) : null);
  const [, file, line] = found ?? [];
  return file && `${relative(".", file.startsWith("file:") ? fileURLToPath(file) : file)}:${line}`;
}

/**
 * Node tells where an ES module's syntax is wrong only as it dies of it, and `--check` doesn't follow imports. So
 * another Node parses them all, and exits before it would run any.
 */
function complaintAbout(url: URL): Promise<string> {
  const script = `import "data:text/javascript,process.exit()"; import ${JSON.stringify(url)};`;
  return new Promise((resolve) => {
    const args = ["--input-type=module", "--eval", script];
    execFile(process.execPath, args, { timeout: CHECK_MS }, (_error, _stdout, stderr) => resolve(stderr));
  });
}
