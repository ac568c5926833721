import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../support/server.ts";

const LAMBDA_ANSWER_BYTES = 6 * 1024 * 1024;

/** The Node 24 that `npm run test:slow` installs, or this one where npm has no build for the machine. */
export function node24(): string {
  const installed = join(ROOT, "tests/lambda/node24/node_modules");
  const found = (existsSync(installed) ? readdirSync(installed) : [])
    .flatMap((name) => ["node", "node.exe"].map((program) => join(installed, name, "bin", program)))
    .find(existsSync);
  if (found) return found;
  if (process.version.startsWith("v24.")) return process.execPath;
  throw new Error(
    "Node 24 is missing. Run `npm run test:slow`, which installs it, or run the tests on Node 24.",
  );
}

export type Lambda = Awaited<ReturnType<typeof startLambda>>;

/** A bundle in a Node 24 process of its own, which has these variables and none of this machine's. */
export async function startLambda(file: string, env: Record<string, string>) {
  const child = fork(join(ROOT, "tests/lambda/host.mjs"), [file], {
    execPath: node24(),
    execArgv: [],
    cwd: dirname(file),
    env: { HOME: dirname(file), ...env },
    silent: true,
  });
  const printed = { stdout: "", stderr: "" };
  child.stdout?.setEncoding("utf8").on("data", (text) => (printed.stdout += text));
  child.stderr?.setEncoding("utf8").on("data", (text) => (printed.stderr += text));
  const closed = once(child, "close");
  const died = closed.then(() => Promise.reject(new Error(`The function ended: ${printed.stderr}`)));
  const [{ version }] = await Promise.race([once(child, "message"), died]);

  const waiting = new Map<string, (reply: Reply) => void>();
  child.on("message", (reply: Reply) => waiting.get(reply.awsRequestId)?.(reply));

  return {
    version,
    printed,
    /** With `now`, the function's clock stands at that time. */
    async invoke(
      event: object,
      { awsRequestId = randomUUID(), now }: { awsRequestId?: string; now?: number } = {},
    ) {
      const replied = new Promise<Reply>((resolve) => waiting.set(awsRequestId, resolve));
      child.send({ event, awsRequestId, now });
      const { json, error } = await Promise.race([replied, died]);
      waiting.delete(awsRequestId);
      if (json === undefined) throw new Error(error);
      if (Buffer.byteLength(json) > LAMBDA_ANSWER_BYTES)
        throw new Error("The answer is over Lambda's limit.");
      return JSON.parse(json);
    },
    async stop() {
      if (child.connected) child.kill();
      await closed;
    },
  };
}

interface Reply {
  awsRequestId: string;
  json?: string;
  error?: string;
}
