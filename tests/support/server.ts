import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "dist/turnlog.js");

export interface ServeOptions {
  /** By default, an embedded store in a new folder that `stop` deletes. */
  store?: string;
  port?: number;
  flags?: string[];
  env?: Record<string, string>;
  rateLimit?: boolean;
  /** The command of another build. */
  bin?: string;
}

export interface TestServer {
  url: string;
  port: number;
  store: string;
  process: ChildProcess;
  /** Everything that it has printed. */
  output(): string;
  /** Ends the process and keeps its store. Resolves to the exit code. */
  halt(signal?: NodeJS.Signals): Promise<number | null>;
  /** Starts it again on the same port and store. */
  resume(): Promise<void>;
  stop(): Promise<void>;
}

/** The built `turnlog serve` in a process of its own, on loopback. */
export async function serve(options: ServeOptions = {}): Promise<TestServer> {
  const folder = options.store ? null : mkdtempSync(join(tmpdir(), "turnlog-"));
  const store = options.store ?? `embedded:${folder}`;
  let output = "";

  async function launch(port: number) {
    const flags = [...(options.rateLimit ? [] : ["--no-rate-limit"]), ...(options.flags ?? [])];
    const child = spawn(
      process.execPath,
      [options.bin ?? BIN, "serve", "--port", `${port}`, "--store", store, ...flags],
      {
        env: { ...process.env, ...options.env },
        stdio: ["ignore", "pipe", "pipe"],
      },
    );
    const from = output.length;
    const url = await new Promise<string>((resolve, reject) => {
      const listen = (chunk: Buffer) => {
        output += chunk;
        const ready = /ready at (\S+)\n/.exec(output.slice(from, from + 10_000))?.[1];
        if (ready) resolve(ready);
      };
      child.stdout.on("data", listen);
      child.stderr.on("data", listen);
      child.on("close", (code) => reject(new Error(`The server ended with ${code}: ${output.slice(from)}`)));
    });
    return { process: child, url, port: Number(new URL(url).port) };
  }

  const server: TestServer = {
    ...(await launch(options.port ?? 0)),
    store,
    output: () => output,
    async halt(signal = "SIGTERM") {
      const child = server.process;
      if (child.exitCode === null && child.signalCode === null) {
        child.kill(signal);
        await once(child, "close");
      }
      return child.exitCode;
    },
    async resume() {
      Object.assign(server, await launch(server.port));
    },
    async stop() {
      await server.halt();
      if (folder) rmSync(folder, { recursive: true, force: true });
    },
  };
  return server;
}

/** Runs the built command to its end. */
export async function turnlog(args: string[], options: { input?: string; env?: object; cwd?: string } = {}) {
  const child = spawn(process.execPath, [BIN, ...args], {
    env: { ...process.env, ...options.env },
    cwd: options.cwd,
  });
  let stdout = "";
  let stderr = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => (stdout += chunk));
  child.stderr.setEncoding("utf8").on("data", (chunk) => (stderr += chunk));
  child.stdin.on("error", () => {}).end(options.input);
  const [code] = await once(child, "close");
  return { code, stdout, stderr };
}
