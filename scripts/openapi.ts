// Writes docs/openapi.json. With --release, also the copy that later changes must stay compatible with.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { publishedDocument } from "./reference/document.ts";
import { RELEASE, ROOT } from "./run.mjs";

const { release } = parseArgs({ options: { release: { type: "boolean" } } }).values;

for (const path of ["docs/openapi.json", ...(release ? [`tests/released/openapi-${RELEASE}.json`] : [])]) {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), `${JSON.stringify(publishedDocument(), null, 2)}\n`);
  console.log(`Wrote ${path}`);
}
