import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Context, Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { serveStatic } from "hono/serve-static";
import { SECURITY_HEADERS } from "../api/http/security-headers.ts";
import { IS_PAGE } from "../match/index.ts";

const FOREVER = "public, max-age=31536000, immutable";
/** Link previews need absolute addresses, and their crawlers run no script. */
const ORIGIN_PLACEHOLDER = "__ORIGIN__";
const INDEX = "/index.html";
/** The first slash of each path that must get the site's own before it. Scripts and styles find their way alone. */
const PATHS_IN: Record<string, RegExp> = {
  ".html": /(?<= (?:href|src)=")\/(?!\/)/g,
  ".webmanifest": /(?<=: ?")\//g,
};

interface SiteFile {
  bytes: Buffer<ArrayBuffer>;
  etag: string;
  gzipped?: Buffer<ArrayBuffer>;
}

/**
 * The built site. It is small, so it is read once: no request touches the disk, and a rebuild can't pull files
 * from under a running server. `base` is the path that a proxy serves it under, or empty.
 */
export function createSite(folder: string, originOf: (c: Context) => string, base: string): Hono {
  const files = readFolder(folder, base);
  const fileFor = (path: string): string => {
    if (IS_PAGE.test(path)) return INDEX;
    return files.has(`${path}.html`) ? `${path}.html` : path;
  };
  const pageOf = (file: SiteFile, c: Context): string =>
    file.bytes.toString().replaceAll(ORIGIN_PLACEHOLDER, () => originOf(c));
  return new Hono()
    .use(async (c, next) => {
      await next();
      for (const [name, value] of Object.entries(SECURITY_HEADERS)) c.header(name, value);
    })
    .use(compress(), etag({ weak: true }))
    .get("*", async (c, next) => {
      const path = fileFor(c.req.path);
      const file = files.get(path);
      if (!file) return next();
      c.header("Cache-Control", path.startsWith("/assets/") ? FOREVER : "no-cache");
      // The index names the caller's origin, so it is the one file that is hashed and compressed each time.
      if (path === INDEX) return c.html(pageOf(file, c));
      c.header("ETag", file.etag);
      const getContent = async (name: string): Promise<Buffer<ArrayBuffer> | null> => {
        if (name !== `${path}.gz`) return name === path ? file.bytes : null;
        file.gzipped ??= gzipSync(file.bytes);
        return file.gzipped;
      };
      return serveStatic({ path, join: (_root, name) => name, precompressed: true, getContent })(c, next);
    })
    .notFound((c) => {
      // The site tells a person so in their language, and shows them the way home.
      const index = c.req.header("accept")?.includes("text/html") && files.get(INDEX);
      return index ? c.html(pageOf(index, c), 404) : c.text("There is no such page or file.", 404);
    });
}

function readFolder(folder: string, base: string): Map<string, SiteFile> {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  const read = (name: string): SiteFile => {
    const [file, paths] = [readFileSync(join(folder, name)), PATHS_IN[extname(name)]];
    const bytes = paths ? Buffer.from(file.toString().replaceAll(paths, () => `${base}/`)) : file;
    return { bytes, etag: `W/"${createHash("sha1").update(bytes).digest("hex")}"` };
  };
  return new Map(files.map((name) => [`/${name.replaceAll("\\", "/")}`, read(name)]));
}
