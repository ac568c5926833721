// What a visitor gets through the Router.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { startLambda } from "../lambda/runtime.ts";
import { smoke } from "../lambda/smoke.ts";
import { ROOT } from "../support/server.ts";
import { startCloudFront } from "./testing/cloudfront.ts";
import { type Deployment, startDeployment } from "./testing/deployment.ts";
import { production } from "./testing/production.ts";

const stack = production();
let deployment: Deployment;
beforeAll(async () => {
  deployment = await startDeployment(stack);
});
afterAll(() => deployment?.stop());

test("the examples are deployed", async () => {
  const { games } = (await remoteApi(deployment.url).get("/games")).body;
  expect(games.filter(({ type }) => type.startsWith("example."))).toHaveLength(4);
});

test("the smoke test passes through the Router's edge function", async () => {
  expect(await smoke(deployment.url)).toMatchObject({ code: 0, stderr: "" });
});

test("with the Router's routes lost, requests stay with us, and the smoke test names the cause", async () => {
  const unrouted = await startLambda(stack.bundles.Unrouted, {});
  onTestFinished(() => unrouted.stop());
  const routeless = { ...stack, all: (type: string) => (type === "dynamic" ? [] : stack.all(type)) };
  const cloudFront = await startCloudFront(routeless, { Unrouted: unrouted });
  onTestFinished(cloudFront.close);
  expect((await fetch(`${cloudFront.url}/lobby`)).status).toBe(503);
  expect(await smoke(cloudFront.url)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("the Router has no route for /api/v1/health. Deploy again"),
  });
});

test("the site has the deployment's address in its link previews, and dist/ doesn't", async () => {
  const deployed = await (await fetch(deployment.url)).text();
  expect(deployed).toContain(`content="${stack.outputs.url}/`);
  expect(deployed).not.toContain("__ORIGIN__");
  expect(readFileSync(join(ROOT, "dist/site/index.html"), "utf8")).toContain("__ORIGIN__");
});
