// The API restarts when its source changes, and vite serves the site in front of it with hot reloading.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createServer as createVite } from "vite";

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

// The address that is asked for is the site's. Every other flag is the API's.
const { values: asked } = parseArgs({
  options: { port: { type: "string" }, host: { type: "string", default: "127.0.0.1" } },
  strict: false,
});
const port = await freePort();
process.env.TURNLOG_API = `http://127.0.0.1:${port}`;
const site = await createVite({
  root: inProject("web"),
  server: {
    host: asked.host,
    ...(asked.port && { port: Number(asked.port), strictPort: true }),
    // The reference's script isn't vite's to make, so it comes from the last build.
    proxy: { "/reference.js": process.env.TURNLOG_API },
  },
});
await site.listen();
site.printUrls();

const address = ["--host", "127.0.0.1", "--port", `${port}`];
const games = ["--default-games", inProject("games.config.ts")];
const serve = [inProject("packages/cli/main.ts"), "serve", ...games, ...process.argv.slice(2), ...address];
// The API bundles these as it starts, so tsx doesn't see them imported.
const bundled = ["packages/games", "examples/games"].flatMap((folder) => ["--include", inProject(folder)]);
// It would take the removal of the games' compiled file for a change, at every start.
const compiled = ["--exclude", join(realpathSync(tmpdir()), "turnlog-*", "games.mjs")];
const watch = [
  inProject("node_modules/tsx/dist/cli.mjs"),
  "watch",
  "--clear-screen=false",
  ...bundled,
  ...compiled,
];
const api = spawn(process.execPath, [...watch, ...serve], { stdio: ["ignore", "pipe", "inherit"] });
// A board may have changed, and with it its address.
api.stdout.on("data", (printed) => {
  if (String(printed).includes("ready at")) site.ws.send({ type: "full-reload" });
});

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => api.kill());
await once(api, "exit");
await site.close();
