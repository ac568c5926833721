import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { Plugin } from "vite";

/** What the site needs to open offline. The API reference and the link preview's picture aren't part of it. */
const OFFLINE = /^\/(assets\/.+|index\.html|icon[^/]*|manifest\.webmanifest)$/;

/** Adds the service worker, which names every file of this release and so changes whenever one of them does. */
export const installable: Plugin = {
  name: "installable",
  writeBundle({ dir = "" }: { dir?: string | undefined }): void {
    const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
      .map((name) => `/${name.replaceAll("\\", "/")}`)
      .filter((path) => OFFLINE.test(path))
      .sort();
    const hash = createHash("sha256");
    for (const path of files) hash.update(readFileSync(join(dir, path)));
    buildSync({
      entryPoints: [fileURLToPath(new URL("sw.ts", import.meta.url))],
      outfile: join(dir, "sw.js"),
      bundle: true,
      minify: true,
      define: {
        RELEASE: JSON.stringify({ name: hash.digest("hex").slice(0, 16), files }),
        "import.meta.env.PROD": "true",
        "import.meta.url": "location.href",
      },
    });

    // An app installed from a manifest with no `start_url` opens at the address that it was installed from.
    const manifest = JSON.parse(readFileSync(join(dir, "manifest.webmanifest"), "utf8"));
    writeFileSync(join(dir, "here.webmanifest"), JSON.stringify({ ...manifest, start_url: undefined }));
  },
};
