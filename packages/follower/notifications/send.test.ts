import { describe, expect, test } from "vitest";
import { allowing, whyRefused } from "./address.ts";
import { post, send } from "./send.ts";
import { eventually, receiver } from "./testing/receiver.ts";

const to = (url) => ({ url, headers: {}, body: "{}" });
const allowed = (...hosts) => ({ isAllowed: allowing(hosts) });

describe("an address, judged without a request", () => {
  test.each([
    "https://hooks.example.org/a?b",
    "https://example.org:8443",
    "https://8.8.8.8/",
    "https://[2606:4700::1]/",
  ])("%s is public", (url) => {
    expect(whyRefused(url, allowing())).toBeNull();
  });

  test.each([
    ...["", "example.org/hook", "ftp://example.org", "file:///etc/hosts", "http://example.org"],
    ...[
      "localhost",
      "LOCALHOST.",
      "a.localhost",
      "intranet",
      "chat.local",
      "db.internal",
      "example.org@127.0.0.1",
    ]
      .concat(["127.0.0.1", "127.1", "2130706433", "0x7f.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1"])
      .concat(["192.168.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1"])
      .concat(["[::1]", "[::]", "[::ffff:127.0.0.1]", "[fd00::1]", "[fe80::1]", "[64:ff9b::a00:1]"])
      .map((host) => `https://${host}/`),
  ])("%s is refused", (url) => {
    expect(whyRefused(url, allowing())).toMatch(/https:\/\//);
  });

  test.each([
    ["Chat.Corp", "http://chat.corp:8065/hook", true],
    ["chat.corp:8065", "http://chat.corp:8065/hook", true],
    ["chat.corp:8065", "http://chat.corp:22/", false],
    ["chat.corp:80", "http://chat.corp/", true],
    ["chat.corp:80", "https://chat.corp/", false],
    ["http://chat.corp:8065/", "http://chat.corp:8065/", true],
    ["chat.corp", "http://other.chat.corp/", false],
    ["chat.corp", "http://chat.corp@10.0.0.1/", false],
    ["::1", "http://[::1]:9000/", true],
    ["[::1]:9000", "http://[::1]:9000/", true],
  ])("allowing %s, %s is allowed: %s", (host, url, expected) => {
    expect(allowing([host])(new URL(url))).toBe(expected);
  });

  test.each(["", "*.corp", "chat.corp/hook", "chat.corp:99999", "10.0.0.0/8"])("%j is no host", (host) => {
    expect(() => allowing([host])).toThrow("can't be a webhook host");
  });
});

test("the connection itself is refused to a name or an address that is private, unless it was allowed", async () => {
  const { port, requests } = await receiver();
  for (const url of ["http://localhost", "https://localhost", "http://127.0.0.1", "https://127.0.0.1"]) {
    await expect(post(to(`${url}:${port}`), allowed())).rejects.toThrow("private IP address");
  }
  await expect(send(to(`http://127.0.0.1:${port}`), allowed("localhost"))).rejects.toThrow("isn't HTTPS");
  expect(requests).toEqual([]);
  expect(await send(to(`http://127.0.0.1:${port}`), allowed("127.0.0.1"))).toEqual({ status: 200 });
});

test("a redirect isn't followed", async () => {
  const elsewhere = await receiver();
  const hook = await receiver((response) => response.writeHead(307, { Location: elsewhere.url }).end());
  expect(await send(to(hook.url), allowed("127.0.0.1"))).toEqual({ status: 307 });
  expect(elsewhere.requests).toEqual([]);
});

test("a receiver that never answers is cut off at the deadline", async () => {
  const hook = await receiver(() => {});
  await expect(send(to(hook.url), { ...allowed(hook.host), timeoutMs: 100 })).rejects.toThrow(
    "No answer came",
  );
});

test("an answer without end is dropped after its head", async () => {
  let closed = false;
  const hook = await receiver((response) => {
    response.on("close", () => (closed = true));
    response.writeHead(429, { "Retry-After": "30" }).write("x".repeat(100_000));
  });
  const received = await send(to(hook.url), { ...allowed(hook.host), timeoutMs: 100_000 });
  expect(received).toEqual({ status: 429, retryAfterSeconds: 30 });
  await eventually(() => expect(closed).toBe(true));
});

test("a receiver that hangs up is a failure", async () => {
  const hook = await receiver((response) => response.destroy());
  await expect(send(to(hook.url), allowed(hook.host))).rejects.toThrow("socket hang up");
});

test("a password in the URL goes as basic authentication", async () => {
  const hook = await receiver();
  await send(to(`http://ada:s%40lt@${hook.host}/in`), allowed(hook.host));
  expect(hook.requests[0].headers.authorization).toBe(`Basic ${btoa("ada:s@lt")}`);
});
