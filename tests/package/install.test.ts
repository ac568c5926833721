import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { inEncoding } from "../../packages/archive/files/testing/files.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { blocksIn, EXAMPLES } from "../examples/testing/docs.ts";
import { ROOT } from "../support/server.ts";
import { launch, run, typeErrors } from "./testing/commands.ts";
import { copyOfTree, INSTALLING, install, pack, TURNLOG } from "./testing/installing.ts";

const newFolder = useFolders();
const BUILD_TOOLS = /(^|\/)(sst(-.*)?|@pulumi\/.*|vite|vitest|typescript|tsx|rolldown|msw)$/;

async function expectToWork(cwd) {
  const installed = Object.keys(JSON.parse(readFileSync(join(cwd, "package-lock.json"), "utf8")).packages);
  expect(installed).toContain("node_modules/hono");
  expect(installed.filter((path) => BUILD_TOOLS.test(path))).toEqual([]);

  const server = launch("npx", [...TURNLOG, "serve", "--port", "0"], { cwd });
  const [, url] = await server.prints(/ready at (\S+)\n/);
  const page = await (await fetch(url)).text();
  const script = await fetch(url + /<script type="module"[^>]* src="([^"]+)"/.exec(page)[1]);
  expect([script.status, script.headers.get("content-type")]).toEqual([
    200,
    expect.stringContaining("javascript"),
  ]);
  expect(await (await fetch(`${url}/reference.html`)).text()).toContain("API reference");
  expect((await (await fetch(`${url}/api/v1/openapi.json`)).json()).openapi).toBe("3.1.0");

  const created = await run("npx", [...TURNLOG, "new", "nim", "--seats", "me,easy", "--server", url], {
    cwd,
  });
  const played = await run("npx", [...TURNLOG, "bot", /http\S+#seat=\w+/.exec(created)[0]], { cwd });
  expect(played).toContain("Player 1 wins.");
  expect(readdirSync(cwd)).toContain(".turnlog");

  for (const name of readdirSync(EXAMPLES, { recursive: true }).filter((path) => /\w\./.test(path))) {
    const installed = readFileSync(join(cwd, "node_modules/turnlog/examples", name), "utf8");
    expect(installed).toBe(readFileSync(join(EXAMPLES, name), "utf8"));
  }

  // The libraries that read files are loaded only by this command and `import`.
  const log = blocksIn("docs/record-format.md", "jsonl")[0].replaceAll("White", "Наталья");
  writeFileSync(join(cwd, "match.jsonl"), inEncoding("koi8-r", log));
  expect(await run("npx", [...TURNLOG, "verify", "match.jsonl"], { cwd })).toContain("Наталья, Black");

  const names =
    "board.drawWith client.Client games.checkGame log.openStore api.createApp lambda.apiHandler sst.createStack";
  const probe = `for (const name of "${names}".split(" ")) {
    const [entry, member] = name.split(".");
    console.log(typeof (await import("turnlog/" + entry))[member]);
  }`;
  expect(await run(process.execPath, ["--input-type=module", "--eval", probe], { cwd })).toBe(
    "function\n".repeat(7),
  );
}

test("installed from a git URL, it serves the site and plays a match", INSTALLING, async () => {
  const cwd = await copyOfTree(newFolder());
  const author = [
    "-c",
    "user.name=Turnlog",
    "-c",
    "user.email=turnlog@example.org",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Copy"]])
    await run("git", args, { cwd });
  const consumer = await install(`git+${pathToFileURL(cwd)}`, newFolder());
  await expectToWork(consumer);
  expect(existsSync(join(consumer, "node_modules/turnlog/dist/types/packages/client/index.d.ts"))).toBe(true);
});

describe("installed from the tarball", () => {
  let checkout: string;
  let cwd: string;

  test("it serves the site and plays a match", INSTALLING, async () => {
    checkout = newFolder();
    const { filename, files } = await pack(checkout);
    expect(
      files
        .map(({ path }) => path)
        .filter((path) => !/^(dist\/|docs\/|examples\/|CHANGELOG|README|LICENSE|package\.json)/.test(path)),
    ).toEqual([]);
    cwd = await install(join(checkout, filename), newFolder());
    await expectToWork(cwd);
  });

  test("in the checkout that packed it, npx runs the command without building again", async () => {
    const builtAt = () => statSync(join(checkout, "dist/turnlog.js")).mtimeMs;
    const before = builtAt();
    // npx links a checkout into its cache, so it gets one to throw away.
    const options = { cwd: checkout, env: { npm_config_cache: newFolder() } };
    expect(await run("npx", [...TURNLOG, "--version"], options)).toBe(`${manifest.version}\n`);
    expect(builtAt()).toBe(before);
  });

  test("the client bundles for a browser from its own code alone", async () => {
    const stdin = { contents: 'export * from "turnlog/client";', resolveDir: cwd };
    const { metafile } = await build({
      stdin,
      absWorkingDir: cwd,
      bundle: true,
      platform: "browser",
      format: "esm",
      write: false,
      metafile: true,
    });
    const inputs = Object.keys(metafile.inputs).filter((path) => path !== "<stdin>");
    expect(inputs).toContain("node_modules/turnlog/dist/client.js");
    expect(inputs.filter((path) => !path.startsWith("node_modules/turnlog/"))).toEqual([]);
  });

  test("the declarations hold under strict, for a consumer, the examples and api.md", async () => {
    const consumer = readFileSync(join(import.meta.dirname, "testing/consumer.mts"), "utf8");
    writeFileSync(join(cwd, "consumer.mts"), consumer);
    writeFileSync(join(cwd, "manual.ts"), blocksIn("docs/api.md", "ts").join(""));
    cpSync(join(cwd, "node_modules/turnlog/examples"), cwd, { recursive: true });
    for (const name of ["game.mjs", "board.mjs"])
      cpSync(join(ROOT, "tests/released/games-0.2/template", name), join(cwd, name));
    const inGames = readdirSync(join(cwd, "games"), { recursive: true }).map((name) => join("games", name));
    const files = [...readdirSync(cwd), ...inGames].filter((name) => /\.(m?ts|mjs)$/.test(name));
    // Node's own types are the consumer's to bring.
    const flags = ["--checkJs", "--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];

    const wrong = consumer.split("\n").flatMap((line, index) => (line.endsWith("// wrong") ? index + 1 : []));
    expect(await typeErrors(cwd, files, flags)).toEqual(
      wrong.map((line) => expect.stringContaining(`consumer.mts(${line},`)),
    );
  });
});
