import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../support/server.ts";

export { LOCAL_SERVER as LOCAL } from "../../../packages/cli/commands/playing/flags.ts";

export const EXAMPLES = join(ROOT, "examples");

/** The fenced blocks of one language in a Markdown page. */
export function blocksIn(page: string, language: string): string[] {
  const text = readFileSync(join(ROOT, page), "utf8");
  return [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)].flatMap(([, tag, block]) =>
    tag === language ? block : [],
  );
}
