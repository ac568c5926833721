import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { type Context, Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { serveStatic } from "hono/serve-static";
import { SECURITY_HEADERS } from "../api/http/security-headers.ts";

const FOREVER = "public, max-age=31536000, immutable";
/** Link previews need absolute addresses, and their crawlers run no script. */
const ORIGIN_PLACEHOLDER = "__ORIGIN__";

/**
 * The built site. It is small, so it is read once: no request touches the disk, and a rebuild can't pull files
 * from under a running server.
 */
export function createSite(folder: string, originOf: (c: Context) => string): Hono {
  const files = readFolder(folder);
  const fileFor = (path: string): string => {
    if (files.has(`${path}.html`)) return `${path}.html`;
    return extname(path) === "" || /^\/[lmp]\//.test(path) ? "/index.html" : path;
  };
  const getContent = async (name: string, c: Context): Promise<string | Uint8Array<ArrayBuffer> | null> => {
    const file = files.get(name);
    if (!file) return null;
    c.header("Cache-Control", name.startsWith("/assets/") ? FOREVER : "no-cache");
    return name.endsWith(".html") ? file.toString().replaceAll(ORIGIN_PLACEHOLDER, originOf(c)) : file;
  };
  return new Hono()
    .use(async (c, next) => {
      await next();
      for (const [name, value] of Object.entries(SECURITY_HEADERS)) c.header(name, value);
    })
    .use(compress(), etag({ weak: true }))
    .get("*", (c, next) =>
      serveStatic({ path: fileFor(c.req.path), join: (_root, name) => name, getContent })(c, next),
    )
    .notFound((c) => c.text("There is no such file.", 404));
}

function readFolder(folder: string): Map<string, Buffer<ArrayBuffer>> {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [`/${name.replaceAll("\\", "/")}`, readFileSync(join(folder, name))]));
}
