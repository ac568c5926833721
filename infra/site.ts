import { join } from "node:path";
import { type Code, fromRoot } from "./code.ts";

export function createSite({ home }: Code, router: sst.aws.Router): sst.aws.StaticSite {
  // The address is known only as the deploy goes on, so a command puts it in.
  const [script, built] = ["copy-site.js", "site"].map((name) => fromRoot(join(home, "dist", name)));
  const output = fromRoot(join($cli.paths.work, "site"));
  return new sst.aws.StaticSite("Site", {
    router: { instance: router },
    build: { command: `node "${script}" "${built}" "${output}"`, output },
    environment: { TURNLOG_PUBLIC_URL: router.url },
    assets: {
      // The last entry that matches a file wins. Only the files under assets/ have a hash in their names.
      fileOptions: [
        { files: "**", cacheControl: "no-cache" },
        { files: "assets/**", cacheControl: "public, max-age=31536000, immutable" },
      ],
      // A tab left open over an upgrade still loads the scripts of its own version.
      purge: false,
    },
  });
}
