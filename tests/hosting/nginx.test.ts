// The blocks in docs/hosting.md, as printed but for the server's port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { NIM } from "../../packages/api/testing/matches.ts";
import { eventually } from "../../packages/follower/notifications/testing/receiver.ts";
import { findProgram } from "../../scripts/programs.mjs";
import { blocksIn, EXAMPLES } from "../examples/testing/docs.ts";
import { listen } from "../lambda/loopback.ts";
import { smoke } from "../lambda/smoke.ts";
import { serve, turnlog } from "../support/server.ts";

const [AT_ROOT, UNDER_A_PATH] = blocksIn("docs/hosting.md", "nginx");

/** Gives nginx's own address, which `flagsFor` is given too. */
async function behindNginx(block: string, flagsFor = (_url) => []) {
  const { url, close } = await listen(async () => new Response());
  const server = await serve({ store: "memory", flags: ["--trust-proxy", "127.0.0.1", ...flagsFor(url)] });
  close();
  const folder = mkdtempSync(join(tmpdir(), "turnlog-nginx-"));
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${scratch.join(" ")}
      server { listen ${new URL(url).host}; ${block.replace("127.0.0.1:8787", `127.0.0.1:${server.port}`)} } }`,
  );
  const nginx = spawn(findProgram("nginx"), ["-p", folder, "-c", "nginx.conf"], { stdio: "inherit" });
  const ended = once(nginx, "close");
  onTestFinished(async () => {
    nginx.kill();
    await Promise.all([ended, server.stop()]);
    rmSync(folder, { recursive: true });
  });
  await eventually(() => fetch(url, { method: "HEAD" }));
  return url;
}

describe.skipIf(!findProgram("nginx"))("with nginx installed", () => {
  test("at a host's root, links keep the port", async () => {
    const url = await behindNginx(AT_ROOT);
    const match = await remoteApi(url).start(NIM);
    expect(match.seats[0].link).toBe(`${url}/m/${match.id}#seat=${match.tokens[0]}`);
    expect(await (await fetch(url)).text()).toContain(`content="${url}/preview.png"`);
  });

  test("under a path, the pages, the command line and a Python bot work, with a create key", async () => {
    const url = await behindNginx(UNDER_A_PATH, (url) => [
      "--public-url",
      `${url}/games/`,
      "--create-key",
      "k3y",
    ]);
    const site = `${url}/games`;
    const pages = [
      "",
      "/reference",
      "/manifest.webmanifest",
      "/here.webmanifest",
      "/api/v1/mail/confirm/cut",
    ];
    for (const page of pages) {
      const text = await (await fetch(site + page, { headers: { Accept: "text/html" } })).text();
      const links = [...text.matchAll(/(?:href=|src=|": ?)"((?:\/|http:)[^"]*)"/g)].map(
        ([, link]) => new URL(link, url),
      );
      expect(links.length, page).toBeGreaterThan(0);
      for (const link of links) expect((await fetch(link, { method: "HEAD" })).status, `${link}`).toBe(200);
    }

    const env = { TURNLOG_SERVER: site };
    expect((await turnlog(["new", "nim"], { env })).stderr).toContain("--create-key");
    const keyed = { env: { ...env, TURNLOG_CREATE_KEY: "k3y" } };
    const [match, league] = await Promise.all(
      [
        ["new", "nim", "--seats", "invite,easy", "--json"],
        ["league", "new", "nim", "--title", "Cup", "--sign-up", "--json"],
      ].map(async (args) => JSON.parse((await turnlog(args, keyed)).stdout)),
    );
    expect([match.link, league.link]).toEqual([
      `${site}/m/${match.match.id}`,
      `${site}/l/${league.league.id}`,
    ]);
    vi.stubEnv("TURNLOG_CREATE_KEY", "k3y");
    onTestFinished(() => void vi.unstubAllEnvs());
    const bot = spawn("python3", [join(EXAMPLES, "bot.py"), match.seats[0].link], { stdio: "ignore" });
    const [[botCode], shown, smoked] = await Promise.all([
      once(bot, "close"),
      turnlog(["league", "show", league.link]),
      smoke(`${site}/lobby`),
    ]);
    expect([botCode, shown.code, smoked.stderr]).toEqual([0, 0, ""]);
    expect((await remoteApi(site).at(match.match.id, []).read()).phase).toBe("finished");
  });
});
