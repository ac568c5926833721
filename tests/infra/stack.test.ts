import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SECURITY_HEADERS } from "../../packages/api/http/security-headers.ts";
import { arnOf, expectLeastPrivilege, FUNCTIONS } from "./testing/expectations.ts";
import type { Stack } from "./testing/stack.ts";
import { synth } from "./testing/synth.ts";
import { makeWorkspace, type Workspace } from "./testing/workspace.ts";

const CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad";
const ALL_VIEWER_HEADERS_EXCEPT_HOST = "b689b0a8-53d0-40ab-baf2-68738e2966ac";

let workspace: Workspace;
beforeAll(async () => {
  workspace = await makeWorkspace();
});
afterAll(() => workspace.remove());

describe("production, with nothing set", () => {
  let stack: Stack;
  beforeAll(async () => {
    stack = await synth(workspace, { stage: "production" });
  });

  test("prints one HTTPS address, and the store for the command line", () => {
    expect(stack.all("cloudfront/distribution")).toHaveLength(1);
    expect(stack.outputs).toMatchObject({
      url: "https://routercdndistribution.invalid",
      store: "dynamodb:turnlog-production",
    });
  });

  test("has nothing that costs money while idle", () => {
    expect([...stack.all("wafv2/webAcl"), ...stack.all("cloudwatch/metricAlarm")]).toEqual([]);
    for (const { inputs } of stack.all("dynamodb/table")) expect(inputs.billingMode).toBe("PAY_PER_REQUEST");
  });

  test.each([
    ["Log", "turnlog-production", { name: "name", type: "S" }, { name: "number", type: "N" }],
    ["Side", "turnlog-production-side", { name: "partition", type: "S" }, { name: "key", type: "S" }],
  ])("the %s table has its keys, streams keys only, and keeps its data", (id, name, hash, range) => {
    expect(stack.one("dynamodb/table", id)).toMatchObject({
      name,
      hashKey: hash.name,
      rangeKey: range.name,
      attributes: [hash, range],
      streamViewType: "KEYS_ONLY",
      deletionProtectionEnabled: true,
      pointInTimeRecovery: { enabled: true },
    });
    expect(stack.all("dynamodb/table").map(({ retained }) => retained)).toEqual([true, true]);
    expect(stack.outputs._protect).toBe(true);
  });

  test("every function is Node 24 on arm64, with bounded logs", () => {
    const names = [...FUNCTIONS, "Unrouted"];
    expect(stack.all("lambda/function")).toHaveLength(names.length);
    for (const name of names) {
      expect(stack.one("lambda/function", name)).toMatchObject({
        runtime: "nodejs24.x",
        architectures: ["arm64"],
      });
      expect(stack.one("cloudwatch/logGroup", name).retentionInDays).toBe(30);
    }
  });

  test("each role has the least privilege", () => expectLeastPrivilege(stack));

  test("only the API and the Router's last resort have a URL, and the API's leaves Authorization and CORS to it", () => {
    expect(
      stack
        .all("lambda/functionUrl")
        .map(({ inputs }) => inputs.functionName)
        .sort(),
    ).toEqual(["Api", "Unrouted"].map((name) => stack.one("lambda/function", name).name));
    const url = stack.one("lambda/functionUrl", "Api");
    expect(url).toMatchObject({
      functionName: stack.one("lambda/function", "Api").name,
      authorizationType: "NONE",
    });
    expect(url.cors).toBeUndefined();
  });

  test("nothing under /api is cached, and every header reaches it", () => {
    const { orderedCacheBehaviors, defaultCacheBehavior } = stack.one("cloudfront/distribution");
    expect(orderedCacheBehaviors).toMatchObject([
      {
        pathPattern: "/api/*",
        cachePolicyId: CACHING_DISABLED,
        originRequestPolicyId: ALL_VIEWER_HEADERS_EXCEPT_HOST,
        allowedMethods: expect.arrayContaining(["POST", "DELETE", "OPTIONS"]),
        viewerProtocolPolicy: "redirect-to-https",
        functionAssociations: [
          { eventType: "viewer-request", functionArn: expect.stringContaining("Request") },
        ],
      },
    ]);
    expect(defaultCacheBehavior.viewerProtocolPolicy).toBe("redirect-to-https");
    expect(stack.one("cloudfront/cachePolicy")).toMatchObject({ minTtl: 0, defaultTtl: 0 });
  });

  test("no error is cached or replaced by a page, and no origin is plain HTTP", () => {
    const { customErrorResponses, origins } = stack.one("cloudfront/distribution");
    expect(customErrorResponses).toEqual(
      [400, 403, 404, 405, 414, 416, 500, 501, 502, 503, 504].map((errorCode) => ({
        errorCode,
        errorCachingMinTtl: 0,
      })),
    );
    expect(origins).toMatchObject([{ customOriginConfig: { originProtocolPolicy: "https-only" } }]);
  });

  test("the distribution's only origin is our own, and no resource names SST's placeholder", () => {
    expect(stack.one("cloudfront/distribution").origins).toMatchObject([
      { domainName: stack.hostOf("Unrouted") },
    ]);
    expect(JSON.stringify(stack.resources)).not.toContain("placeholder.sst.dev");
  });

  test("the site and the API get the security headers of `turnlog serve`", () => {
    const { orderedCacheBehaviors, defaultCacheBehavior } = stack.one("cloudfront/distribution");
    for (const behavior of [defaultCacheBehavior, ...orderedCacheBehaviors]) {
      expect(behavior.responseHeadersPolicyId).toBe("SecurityHeaders-id");
    }
    expect(stack.responseHeaders()).toEqual(SECURITY_HEADERS);
  });

  test.each(["Log", "Side"])(
    "a failing batch of the %s stream is split, retried, then set aside",
    (table) => {
      expect(stack.one("lambda/eventSourceMapping", table)).toMatchObject({
        eventSourceArn: arnOf(`${table}Table/stream`),
        functionName: arnOf("FollowerFunction"),
        startingPosition: "TRIM_HORIZON",
        functionResponseTypes: ["ReportBatchItemFailures"],
        bisectBatchOnFunctionError: true,
        maximumRetryAttempts: 10,
        destinationConfig: { onFailure: { destinationArn: arnOf("DeadLettersQueue") } },
      });
    },
  );

  test("every record wakes the follower, and of the side table only a new subscription", () => {
    expect(stack.one("lambda/eventSourceMapping", "Log").filterCriteria).toBeUndefined();
    const { filters } = stack.one("lambda/eventSourceMapping", "Side").filterCriteria;
    expect(filters.map(({ pattern }) => JSON.parse(pattern))).toEqual([
      { eventName: ["INSERT"], dynamodb: { Keys: { partition: { S: [{ prefix: "subscriptions#" }] } } } },
    ]);
  });

  test("the sweep runs each minute", () => {
    expect(stack.one("scheduler/schedule")).toMatchObject({
      scheduleExpression: "rate(1 minute)",
      state: "ENABLED",
      target: { arn: arnOf("SweepFunction"), input: "{}", retryPolicy: { maximumRetryAttempts: 0 } },
    });
  });
});
