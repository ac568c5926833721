// The stack of someone else's project, made from the installed package.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { launch } from "../browser/browser.ts";
import { synth } from "../infra/testing/synth.ts";
import { workspaceIn } from "../infra/testing/workspace.ts";
import { run } from "../package/testing/commands.ts";
import { INSTALLING, install, NPM_SETTINGS, pack, TURNLOG } from "../package/testing/installing.ts";
import { startDeployment } from "./testing/deployment.ts";

const newFolder = useFolders();

test(
  "`init` gives a project whose test passes, and whose stack serves a game that plays in Chromium",
  INSTALLING,
  async () => {
    const checkout = newFolder();
    const tarball = join(checkout, (await pack(checkout)).filename);
    const cwd = await install(tarball, newFolder());
    await run("npx", [...TURNLOG, "init", "My Game 2"], { cwd });
    const project = join(cwd, "My Game 2");
    const { dependencies } = JSON.parse(readFileSync(join(project, "package.json"), "utf8"));
    expect(resolve(project, dependencies.turnlog.replace("file:", ""))).toBe(tarball);
    await run("npm", ["install"], { cwd: project, env: NPM_SETTINGS });
    expect(await run("npm", ["test"], { cwd: project })).toMatch(/pass 2\n.*fail 0/);
    await run("npm", ["run", "typecheck"], { cwd: project });

    const stack = await synth(await workspaceIn(project), { stage: "production", build: true });
    const deployment = await startDeployment(stack);
    onTestFinished(() => deployment.stop());
    const api = remoteApi(deployment.url);
    const { board } = (await api.get("/games")).body.games.find(({ type }) => type === "my.my-game-2");
    expect(await (await fetch(deployment.url + board)).text()).toContain(".in-a-row{");
    const match = await api.start({ type: "my.my-game-2", seats: ["me", "computer:easy"] });
    expect((await match.move(1, { cell: 4 })).body.match.ply).toBe(2);

    const browser = await launch();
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
      expect(readFileSync(stack.bundles[name], "utf8")).toContain("my.my-game-2");
  },
);
