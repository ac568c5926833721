// Gets what the tests need, then runs them. Arguments go to vitest.
import "./ensure.mjs";
import { ensureChrome } from "./chrome.mjs";
import { install } from "./install.mjs";
import { offerPrograms, requireJava } from "./programs.mjs";
import { runNode } from "./run.mjs";

const args = process.argv.slice(2);
const words = args.flatMap((arg) => arg.split("="));
const projects = words.filter((_, index) => words[index - 1] === "--project");
/** @type {(project: string) => boolean} */
const runs = (project) => projects.length === 0 || projects.includes(project);

if (runs("aws")) requireJava();
if (runs("browser") || runs("system") || runs("aws")) process.env.CHROME_PATH = await ensureChrome();
if (runs("system")) offerPrograms();
if (runs("system") || runs("infra") || runs("aws"))
  for (const folder of ["tests/lambda/node24", "tests/infra"]) install(folder);
if (runs("aws")) install("tests/aws");
runNode("node_modules/vitest/vitest.mjs", ["run", ...args]);
