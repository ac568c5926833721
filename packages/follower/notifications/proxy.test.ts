import dns from "node:dns/promises";
import { afterEach, expect, test, vi } from "vitest";
import { allowing } from "./address.ts";
import { proxyFor } from "./proxy.ts";
import { send } from "./send.ts";
import { forwardProxy } from "./testing/proxy.ts";
import { eventually } from "./testing/receiver.ts";

const HOOK = { url: "https://hooks.example.org/in", headers: {}, body: "{}" };
const options = { isAllowed: allowing() };

function setProxy(proxy, noProxy = "") {
  const env = { HTTPS_PROXY: proxy, NO_PROXY: noProxy, https_proxy: "", no_proxy: "" };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
}

/** No name is really looked up, and no address here is connected to. */
function resolvingTo(...addresses) {
  vi.spyOn(dns, "lookup").mockImplementation(async () => {
    if (addresses.length === 0) throw new Error("ENOTFOUND");
    return addresses.map((address) => ({ address }));
  });
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each([
  ["http://proxy.test:3128", "", HOOK.url, "http://proxy.test:3128/"],
  ["proxy.test:3128", "other.example.org", HOOK.url, "http://proxy.test:3128/"],
  ["proxy.test:3128", "localhost, .example.org", HOOK.url, undefined],
  ["proxy.test:3128", "*", HOOK.url, undefined],
  ["proxy.test:3128", "", "http://chat.corp/", undefined],
  ["", "", HOOK.url, undefined],
])("with HTTPS_PROXY=%s and NO_PROXY=%s, %s goes by %s", (proxy, noProxy, url, expected) => {
  setProxy(proxy, noProxy);
  expect(proxyFor(new URL(url))?.href).toBe(expected);
});

test("a private address, or a name with one, is refused before the proxy hears of it", async () => {
  const proxy = await forwardProxy();
  setProxy(proxy.host);
  await expect(send({ ...HOOK, url: "https://127.0.0.1:1/" }, options)).rejects.toThrow("isn't public");
  for (const address of ["127.0.0.1", "::ffff:127.0.0.1", "::1"]) {
    resolvingTo("8.8.8.8", address);
    await expect(send(HOOK, options)).rejects.toMatchObject({ code: "PRIVATE_ADDRESS" });
  }
  expect(proxy.asked).toEqual([]);
});

test.each([[["8.8.8.8"]], [[]]])(
  "a name that resolves to %j goes to the proxy, whose refusal isn't the receiver's",
  async (found) => {
    const proxy = await forwardProxy(410);
    setProxy(`http://ada:s%40lt@${proxy.host}`);
    resolvingTo(...found);
    await expect(send(HOOK, options)).rejects.toMatchObject({ code: "PROXY_410" });
    expect(proxy.asked).toEqual([{ to: "hooks.example.org:443", login: `Basic ${btoa("ada:s@lt")}` }]);
  },
);

test("a proxy that never answers is hung up on", async () => {
  const proxy = await forwardProxy(null);
  setProxy(proxy.host);
  resolvingTo();
  const stop = new AbortController();
  const sending = send(HOOK, { ...options, signal: stop.signal });
  await eventually(() => expect(proxy.sockets.size).toBe(1));
  stop.abort();
  await expect(sending).rejects.toThrow("aborted");
  await eventually(() => expect(proxy.sockets.size).toBe(0));
  await expect(send(HOOK, { ...options, timeoutMs: 50 })).rejects.toThrow("No answer came");
});
