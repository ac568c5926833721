import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { describe, expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { inEncoding } from "../../packages/archive/files/testing/files.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { launch as launchBrowser } from "../browser/browser.ts";
import { blocksIn, EXAMPLES } from "../examples/testing/docs.ts";
import { startDeployment } from "../infra/testing/deployment.ts";
import { synth } from "../infra/testing/synth.ts";
import { workspaceIn } from "../infra/testing/workspace.ts";
import { ROOT } from "../support/server.ts";
import { launch, run, typeErrors } from "./testing/commands.ts";

const newFolder = useFolders();
const INSTALLING = { timeout: 600_000 };
// Without --no, npx would fetch whatever a registry has under this name if the install had failed.
const TURNLOG = ["--no", "--", "turnlog"];
const env = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_fund: "false" };
const BUILD_TOOLS = /(^|\/)(sst(-.*)?|@pulumi\/.*|vite|vitest|typescript|tsx|rolldown|msw)$/;

/** The working tree's files in a folder of their own, since packing rebuilds the dist/ that other tests use. */
async function copyOfTree() {
  const folder = newFolder();
  const listed = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
  });
  for (const file of listed.split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  return folder;
}

async function install(source) {
  const cwd = newFolder();
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  await run("npm", ["install", source], { cwd, env });
  return cwd;
}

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
  const cwd = await copyOfTree();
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
  const consumer = await install(`git+${pathToFileURL(cwd)}`);
  await expectToWork(consumer);
  expect(existsSync(join(consumer, "node_modules/turnlog/dist/types/packages/client/index.d.ts"))).toBe(true);
});

describe("installed from the tarball", () => {
  let checkout: string;
  let tarball: string;
  let cwd: string;

  test("it serves the site and plays a match", INSTALLING, async () => {
    checkout = await copyOfTree();
    // The git URL covers the build, so this checkout comes with one, which `prepare` keeps if it is current.
    cpSync(join(ROOT, "dist"), join(checkout, "dist"), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"), "junction");
    const [{ filename, files }] = JSON.parse(await run("npm", ["pack", "--json"], { cwd: checkout }));
    expect(
      files
        .map(({ path }) => path)
        .filter((path) => !/^(dist\/|docs\/|examples\/|CHANGELOG|README|LICENSE|package\.json)/.test(path)),
    ).toEqual([]);
    tarball = join(checkout, filename);
    cwd = await install(tarball);
    await expectToWork(cwd);
  });

  test(
    "`init` gives a project whose test passes, and whose stack serves a game that plays in Chromium",
    INSTALLING,
    async () => {
      await run("npx", [...TURNLOG, "init", "My Game 2"], { cwd });
      const project = join(cwd, "My Game 2");
      const { dependencies } = JSON.parse(readFileSync(join(project, "package.json"), "utf8"));
      expect(resolve(project, dependencies.turnlog.replace("file:", ""))).toBe(tarball);
      await run("npm", ["install"], { cwd: project, env });
      expect(await run("npm", ["test"], { cwd: project })).toMatch(/pass 2\n.*fail 0/);
      await run("npm", ["run", "typecheck"], { cwd: project });

      const { bundles, ...stack } = await synth(await workspaceIn(project), {
        stage: "production",
        build: true,
      });
      const deployment = await startDeployment(stack, bundles);
      onTestFinished(() => deployment.close());
      const api = remoteApi(deployment.url);
      const { board } = (await api.get("/games")).body.games.find(({ type }) => type === "my.my-game-2");
      expect(await (await fetch(deployment.url + board)).text()).toContain(".in-a-row{");
      const match = await api.start({ type: "my.my-game-2", seats: ["me", "computer:easy"] });
      expect((await match.move(1, { cell: 4 })).body.match.ply).toBe(2);

      const browser = await launchBrowser();
      onTestFinished(() => browser.close());
      const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce" });
      await page.goto(deployment.url);
      await page
        .getByRole("article", { name: "In a row" })
        .getByRole("button", { name: "Play the computer" })
        .click();
      const free = page.locator(".in-a-row [aria-disabled=false]");
      const ended = page.getByRole("button", { name: "Play again" });
      for (await free.first().waitFor(); !(await ended.isVisible()); await free.or(ended).first().waitFor())
        await free.first().click();
      expect(await page.locator(".in-a-row").innerText()).toMatch(/X.*X.*X/s);
      expect(await page.locator(".status").innerText()).toMatch(/won/);

      expect(await (await fetch(deployment.url)).text()).toContain(`${stack.outputs.url}/preview.png`);
      for (const name of ["Follower", "Sweep"])
        expect(readFileSync(bundles[name], "utf8")).toContain("my.my-game-2");
    },
  );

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
