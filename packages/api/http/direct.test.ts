import { expect, test } from "vitest";
import { bids } from "../../games/testing/format-2.ts";
import { testApi } from "../testing/harness.ts";

async function ask({ site = "http://127.0.0.1:8787", peer = "127.0.0.1", httpVersion = "1.1", ...headers }) {
  const api = testApi({ games: [bids], watching: true });
  const { path, host } = await api.start({ type: "acme.bids", seats: ["me", "invite"] });
  const answer = await api.app.request(
    `${site}/api/v1${path}/truth`,
    { headers: { Authorization: `Bearer ${host}`, ...headers } },
    peer ? { incoming: { httpVersion, socket: { remoteAddress: peer } } } : undefined,
  );
  return [answer.status, (await answer.json()).code];
}

test.each([
  {},
  { site: "http://localhost:8787", peer: "::ffff:127.0.0.1" },
  { site: "http://[::1]:8787", peer: "::1" },
  { Origin: "http://127.0.0.1:8787", Referer: "http://127.0.0.1:8787/m/1", "Sec-Fetch-Site": "same-origin" },
])("the whole state is shown to a direct caller: %o", async (request) => {
  expect(await ask(request)).toEqual([200, undefined]);
});

test.each([
  { peer: "192.168.1.7" },
  { peer: "" },
  { site: "http://games.example.org" },
  { site: "http://127.0.0.1.example.org" },
  { site: "http://localhost.example.org" },
  { httpVersion: "1.0" },
  { Forwarded: "for=203.0.113.7" },
  { "X-Forwarded-For": "127.0.0.1" },
  { "X-Forwarded-Proto": "https" },
  { "X-Real-IP": "203.0.113.7" },
  { "CF-Connecting-IP": "203.0.113.7" },
  { Via: "1.1 proxy" },
  { Origin: "https://example.org" },
  { Origin: "http://127.0.0.1:3000" },
  { Origin: "null" },
  { Referer: "https://games.example.org/m/1" },
  { "Sec-Fetch-Site": "cross-site" },
])("and to nobody else: %o", async (request) => {
  expect(await ask(request)).toEqual([403, "not-allowed"]);
});
