// `turnlog serve` in this same process, so that signals reach it.
import "./ensure.mjs";
import { join } from "node:path";
import { ROOT } from "./run.mjs";

process.argv.splice(2, 0, "serve", "--default-games", join(ROOT, "games.config.ts"));
await import(new URL("../dist/turnlog.js", import.meta.url).href);
