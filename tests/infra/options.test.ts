import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { problem } from "../../packages/api/http/respond.ts";
import { Refusal } from "../../packages/match/index.ts";
import { ROOT } from "../support/server.ts";
import { arnOf, expectLeastPrivilege, FUNCTIONS } from "./testing/expectations.ts";
import type { Stack } from "./testing/stack.ts";
import { synth } from "./testing/synth.ts";
import { makeWorkspace, type Workspace } from "./testing/workspace.ts";

const CERTIFICATE = "arn:aws:acm:us-east-1:123456789012:certificate/own";
const SMTP_URL = "smtps://user:hunter2@smtp.example.org";

let workspace: Workspace;
beforeAll(async () => {
  workspace = await makeWorkspace();
});
afterAll(() => workspace.remove());

describe("another stage, with every setting", () => {
  let stack: Stack;
  beforeAll(async () => {
    const settings = {
      TURNLOG_DOMAIN: "games.example.org",
      TURNLOG_WAF_RATE_LIMIT: "50000",
      TURNLOG_RESERVED_CONCURRENCY: "25",
      TURNLOG_ALARM_EMAIL: "ops@example.org",
      TURNLOG_MAX_WAIT: "20",
      TURNLOG_MAIL_FROM: "Turnlog <games@example.org>",
      SST_SECRET_SmtpUrl: SMTP_URL,
      SST_SECRET_AdminKey: "key-of-the-admin",
      TURNLOG_CREATE_KEY: "key-of-the-creators",
      TURNLOG_ALLOW_WEBHOOK_HOST: "chat.example.org",
    };
    stack = await synth(workspace, { stage: "trial", settings });
  });

  test("can be removed whole", () => {
    expect(stack.outputs._protect).toBe(false);
    expect(stack.resources.filter(({ retained }) => retained)).toEqual([]);
    expect(stack.one("dynamodb/table", "Log")).toMatchObject({
      name: "turnlog-trial",
      deletionProtectionEnabled: false,
    });
  });

  test("the domain has a certificate and records, and is in the links and the previews", () => {
    const url = "https://games.example.org";
    expect(stack.outputs.url).toBe(url);
    expect(stack.one("acm/certificate").domainName).toBe("games.example.org");
    expect(stack.all("route53/record").map(({ inputs }) => inputs.type)).toEqual(
      expect.arrayContaining(["A", "AAAA"]),
    );
    expect(stack.variables("Api").TURNLOG_PUBLIC_URL).toBe(url);
    expect(stack.one("local").environment.TURNLOG_PUBLIC_URL).toBe(url);
  });

  test("the firewall has one rule, keeps no request, and refuses as the API does", async () => {
    const { rules, visibilityConfig, customResponseBodies } = stack.one("wafv2/webAcl");
    expect(stack.one("cloudfront/distribution").webAclId).toBe(arnOf("RouterWaf"));
    expect(visibilityConfig.sampledRequestsEnabled).toBe(false);
    expect(rules).toMatchObject([
      {
        statement: { rateBasedStatement: { limit: 50_000 } },
        action: { block: { customResponse: { responseCode: 429 } } },
        visibilityConfig,
      },
    ]);
    const body = JSON.parse(customResponseBodies[0].content);
    expect(body).toEqual(await problem(new Refusal("rate-limited", body.detail)).json());
  });

  test("a held request ends before the function's time does, and that before the Router's", () => {
    const { timeout, reservedConcurrentExecutions } = stack.one("lambda/function", "Api");
    const { readTimeout } = JSON.parse(stack.one("dynamic", "ApiRouteKey").entries.metadata).origin.timeouts;
    expect([stack.variables("Api").TURNLOG_MAX_WAIT, timeout, readTimeout]).toEqual(["20", 40, 45]);
    expect(reservedConcurrentExecutions).toBe(25);
  });

  test("every function is told the allowed webhook hosts", () => {
    for (const name of FUNCTIONS)
      expect(stack.variables(name).TURNLOG_ALLOW_WEBHOOK_HOST).toBe("chat.example.org");
  });

  test("only the functions that send mail are given the mail server's password", () => {
    for (const name of FUNCTIONS)
      expect(stack.variables(name).TURNLOG_MAIL_FROM).toBe("Turnlog <games@example.org>");
    for (const name of ["Follower", "Sweep"]) expect(stack.variables(name).TURNLOG_SMTP_URL).toBe(SMTP_URL);
    expect(JSON.stringify([stack.one("lambda/function", "Api"), stack.one("local")])).not.toContain(
      "hunter2",
    );
  });

  test("only the API is given the keys, from a secret or from a setting", () => {
    expect(stack.variables("Api")).toMatchObject({
      TURNLOG_ADMIN_KEY: "key-of-the-admin",
      TURNLOG_CREATE_KEY: "key-of-the-creators",
    });
    const holders = stack.resources.filter(({ inputs }) => JSON.stringify(inputs).includes("key-of-the"));
    expect(holders.filter(({ type }) => !type.startsWith("sst:")).map(({ name }) => name)).toEqual([
      "ApiFunction",
    ]);
  });

  test("alarms on the three functions and the dead letters go to the address", () => {
    const topic = arnOf("AlarmsTopic");
    expect(stack.one("sns/topicSubscription")).toMatchObject({
      topic,
      protocol: "email",
      endpoint: "ops@example.org",
    });
    const on = (name: string) => ({ FunctionName: stack.one("lambda/function", name).name });
    const alarms = stack.all("cloudwatch/metricAlarm").map(({ inputs }) => inputs);
    expect(Object.fromEntries(alarms.map(({ metricName, dimensions }) => [metricName, dimensions]))).toEqual({
      Url5xxCount: on("Api"),
      Throttles: on("Api"),
      Errors: on("Sweep"),
      IteratorAge: on("Follower"),
      ApproximateNumberOfMessagesVisible: { QueueName: stack.one("sqs/queue").name },
    });
    for (const { alarmActions } of alarms) expect(alarmActions).toEqual([topic]);
  });

  test("no setting widens a role", () => expectLeastPrivilege(stack));
});

// A synthesis takes seconds, so these two unrelated cases share one.
describe("with a certificate of its own, and a table linked by mistake", () => {
  let stack: Stack;
  beforeAll(async () => {
    const settings = { TURNLOG_DOMAIN: "games.example.org", TURNLOG_CERTIFICATE_ARN: CERTIFICATE };
    stack = await workspace.withEdit(
      "infra/api.ts",
      "permissions:",
      "link: [shared.tables.log], permissions:",
      () => synth(workspace, { stage: "production", settings }),
    );
  });

  test("the domain needs no Route 53, and the deployment prints where to point it", () => {
    expect(stack.one("cloudfront/distribution").viewerCertificate.acmCertificateArn).toBe(CERTIFICATE);
    expect(stack.all("route53/record")).toEqual([]);
    expect(stack.outputs.cname).toBe("routercdndistribution.invalid");
  });

  test("the widened role fails the check of least privilege", () => {
    expect(stack.grants("Api")).toContain("dynamodb:* LogTable");
    expect(() => expectLeastPrivilege(stack)).toThrow("deeply equal");
  });
});

test("the tests have the versions of Pulumi's packages that SST deploys with", () => {
  const manifest = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { dependencies } = manifest(workspace.platform);
  const installed = Object.entries(manifest(join(ROOT, "tests/infra")).devDependencies);
  for (const [name, version] of installed.filter(([name]) => name.startsWith("@pulumi"))) {
    expect(dependencies[name].replace(/^v/, ""), name).toBe(version);
  }
});
