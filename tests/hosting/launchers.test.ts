// There is no container engine or systemd here, so what each would run is run directly.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../support/server.ts";

const lineOf = (file, start) =>
  new RegExp(`^${start}(.+)`, "m").exec(readFileSync(join(ROOT, file), "utf8"))[1];
const inImage = (instruction) => JSON.parse(lineOf("Dockerfile", `${instruction} `));
const inUnit = (setting) => lineOf("examples/turnlog.service", `${setting}=`);

test.each([
  ["Dockerfile", [...inImage("ENTRYPOINT"), ...inImage("CMD")], lineOf("Dockerfile", "ENV ")],
  ["systemd unit", inUnit("ExecStart").split(" "), inUnit("Environment")],
])(
  "the %s's command serves its folder, passes the health check until it stops, and stops cleanly",
  async (_, command, settings) => {
    const data = mkdtempSync(join(tmpdir(), "turnlog-"));
    onTestFinished(() => rmSync(data, { recursive: true }));
    const local = (text) =>
      text.replace(/^\/(app|opt\/turnlog)\//, ROOT).replace(/(?<=dir:)\/(data|var\/lib\/turnlog)/, data);
    const given = Object.fromEntries(settings.split(" ").map((pair) => local(pair).split("=")));
    const env = { ...process.env, ...given, TURNLOG_HOST: "127.0.0.1", TURNLOG_PORT: "0" };
    const [program, ...args] = command.map(local);
    const server = spawn(program, args, { env, cwd: data, stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => void server.kill());
    const [port] = /\d+$/m.exec(await once(server.stdout, "data"));
    const [checker, ...check] = inImage("HEALTHCHECK CMD");
    const checkHealth = () => promisify(execFile)(checker, check, { env: { ...env, TURNLOG_PORT: port } });
    await checkHealth();
    expect(readdirSync(data, { recursive: true }).join()).toMatch(/^(store,store\/)?matches/);
    server.kill("SIGTERM");
    expect(await once(server, "close")).toEqual([0, null]);
    await expect(checkHealth()).rejects.toMatchObject({ code: 1 });
  },
);
