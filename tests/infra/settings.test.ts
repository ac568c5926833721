import { expect, test } from "vitest";
import { readSettings } from "../../infra/settings.ts";

test("nothing needs setting, and an empty variable counts as unset", () => {
  expect(readSettings({ TURNLOG_DOMAIN: "", TURNLOG_WAF_RATE_LIMIT: " " })).toEqual({
    maxWait: 0,
    allowWebhookHost: "",
  });
});

test.each([
  ["games.example.org", "games.example.org"],
  [" https://Games.Example.org/ ", "games.example.org"],
  ["игры.example.org", "xn--c1ajz8b.example.org"],
])("the domain %s is %s", (given, domain) => {
  expect(readSettings({ TURNLOG_DOMAIN: given }).domain).toBe(domain);
});

test.each([
  ["TURNLOG_DOMAIN", "localhost"],
  ["TURNLOG_DOMAIN", "example.org/games"],
  ["TURNLOG_DOMAIN", "example.org:8443"],
  ["TURNLOG_DOMAIN", "*.example.org"],
  ["TURNLOG_DOMAIN", "192.0.2.1"],
  ["TURNLOG_CERTIFICATE_ARN", "arn:aws:acm:eu-west-1:123456789012:certificate/abc"],
  ["TURNLOG_WAF_RATE_LIMIT", "99"],
  ["TURNLOG_WAF_RATE_LIMIT", "many"],
  ["TURNLOG_RESERVED_CONCURRENCY", "0"],
  ["TURNLOG_RESERVED_CONCURRENCY", "2.5"],
  ["TURNLOG_ALARM_EMAIL", "a@example.org,b@example.org"],
  ["TURNLOG_MAIL_FROM", "Turnlog"],
  ["TURNLOG_MAX_WAIT", "21"],
  ["TURNLOG_ALLOW_WEBHOOK_HOST", "http://chat.example.org"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} is "${value}", and must be`);
});

test("every wrong setting is named at once", () => {
  const env = {
    TURNLOG_MAX_WAIT: "-1",
    TURNLOG_CERTIFICATE_ARN: "arn:aws:acm:us-east-1:123456789012:certificate/abc",
  };
  expect(() => readSettings(env)).toThrow(
    /^TURNLOG_MAX_WAIT .*\nTURNLOG_CERTIFICATE_ARN needs TURNLOG_DOMAIN/,
  );
});
