// `node copy-site.js FROM TO`: copies the built site, with the deployment's address in its pages for link previews.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [from, to] = process.argv.slice(2);
const address = process.env.TURNLOG_PUBLIC_URL?.replace(/\/+$/, "");
if (!from || !to || !address) throw new Error("Give two folders, and set TURNLOG_PUBLIC_URL.");

rmSync(to, { recursive: true, force: true });
cpSync(from, to, { recursive: true });
for (const page of readdirSync(to).filter((name) => name.endsWith(".html")))
  writeFileSync(join(to, page), readFileSync(join(to, page), "utf8").replaceAll("__ORIGIN__", address));
