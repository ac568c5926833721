import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { NIM } from "../../packages/api/testing/matches.ts";
import { forwardProxy } from "../../packages/follower/notifications/testing/proxy.ts";
import { eventually } from "../../packages/follower/notifications/testing/receiver.ts";
import { serve } from "../support/server.ts";

test("a server's webhooks go through HTTPS_PROXY, but for those that NO_PROXY names", async () => {
  const folder = mkdtempSync(join(tmpdir(), "turnlog-tls-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const pem = join(folder, "both.pem");
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", `${pem}.key`, "-out", pem], { stdio: "ignore" });
  const heard = new Set();
  const [proxied, direct] = await Promise.all(
    [1, 2].map(async () => {
      const hook = createServer(
        { key: readFileSync(`${pem}.key`), cert: readFileSync(pem) },
        ({ headers }, response) => {
          heard.add(headers.host);
          response.end();
        },
      );
      await once(hook.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => void hook.close());
      return `127.0.0.1:${hook.address().port}`;
    }),
  );
  const proxy = await forwardProxy();
  const env = { HTTPS_PROXY: `http://${proxy.host}`, NO_PROXY: direct, https_proxy: "", no_proxy: "" };
  const server = await serve({
    store: "memory",
    flags: ["--allow-webhook-host", "127.0.0.1"],
    env: { ...env, NODE_EXTRA_CA_CERTS: pem },
  });
  onTestFinished(() => server.stop());

  const match = await remoteApi(server.url).start(NIM);
  const [seat] = (await match.read()).turn;
  for (const host of [proxied, direct]) await match.post(seat, "subscriptions", { url: `https://${host}/` });
  await eventually(() => expect(heard).toEqual(new Set([proxied, direct])));
  expect(new Set(proxy.asked.map(({ to }) => to))).toEqual(new Set([proxied]));
});
