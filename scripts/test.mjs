// `test.mjs TIER [ARGUMENT…]` gets what the tests need, then runs them. Arguments go to vitest.
import "./ensure.mjs";
import { ensureChrome } from "./chrome.mjs";
import { install } from "./install.mjs";
import { offerPrograms, requireJava } from "./programs.mjs";
import { runNode } from "./run.mjs";
import { TIERS } from "./tiers.mjs";

const [tier, ...args] = process.argv.slice(2);
const words = args.flatMap((arg) => arg.split("="));
const named = words.filter((_, index) => words[index - 1] === "--project");
const projects = named.length > 0 ? named : TIERS[/** @type {keyof TIERS} */ (tier)];
/** @type {(...names: string[]) => boolean} */
const runs = (...names) => names.some((name) => projects.includes(name));

if (runs("aws")) requireJava();
if (runs("browser", "aws")) process.env.CHROME_PATH = await ensureChrome();
if (runs("unit", "system", "processes")) offerPrograms();
if (runs("processes", "infra", "aws"))
  for (const folder of ["tests/lambda/node24", "tests/infra"]) install(folder);
if (runs("aws")) install("tests/aws");
const chosen = named.length > 0 ? [] : projects.map((name) => `--project=${name}`);
runNode("node_modules/vitest/vitest.mjs", ["run", ...chosen, ...args]);
