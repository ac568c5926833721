import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { caller } from "../../packages/api/testing/harness.ts";
import { EDGE_HEADERS } from "../../packages/lambda/edge.ts";
import type { ApiVariables } from "../../packages/lambda/environment.ts";
import { startDynalite } from "../../packages/log/testing/dynalite.ts";
import { bundleFunction } from "./bundle.ts";
import { fetchFunction } from "./events.ts";
import { type Lambda, startLambda } from "./runtime.ts";

export const PUBLIC_URL = "https://games.example.org";
export const EDGE_SECRET = "the-secret-that-the-router-adds";

/** Requests to the API function with the headers that the Router adds. A request's own headers win. */
export function throughEdge(lambda: Lambda) {
  const edge = { [EDGE_HEADERS.secret]: EDGE_SECRET, [EDGE_HEADERS.address]: "203.0.113.7" };
  return caller((path, init) =>
    fetchFunction(lambda, path, { ...init, headers: { ...edge, ...init.headers } }),
  );
}

export type Functions = Awaited<ReturnType<typeof localFunctions>>;

/** The tables on dynalite, and a way to start any number of each function's bundle on them. */
export async function localFunctions() {
  const folder = mkdtempSync(join(tmpdir(), "turnlog-lambda-"));
  const dynamo = await startDynalite();
  const variables: ApiVariables = {
    TURNLOG_TABLE: dynamo.table,
    TURNLOG_SIDE_TABLE: dynamo.sideTable,
    TURNLOG_PUBLIC_URL: PUBLIC_URL,
    TURNLOG_ALLOW_WEBHOOK_HOST: "127.0.0.1",
    TURNLOG_EDGE_SECRET: EDGE_SECRET,
    TURNLOG_MAX_WAIT: "",
    TURNLOG_MAIL_FROM: "",
  };
  const bundles: Record<string, Promise<string>> = {};
  const started: Lambda[] = [];
  return {
    dynamo,
    async start(name: "api" | "follower" | "sweep", env: Record<string, string> = {}) {
      bundles[name] ??= bundleFunction(name, join(folder, name));
      const lambda = await startLambda(await bundles[name], { ...dynamo.env, ...variables, ...env });
      started.push(lambda);
      return lambda;
    },
    async close() {
      await Promise.all(started.map((lambda) => lambda.stop()));
      await dynamo.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
