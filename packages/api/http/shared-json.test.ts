import { gunzipSync } from "node:zlib";
import { expect, it, vi } from "vitest";
import { leagueRig } from "../testing/leagues.ts";

it("serialises a league once for all who watch, and gives each their own `you`, plain or gzipped", async () => {
  const { api, league } = leagueRig();
  const cup = await league(["Аня", "Bob 🎲"]);
  const stringify = vi.spyOn(JSON, "stringify");
  const yous = [];
  for (const token of [undefined, cup.host, cup.people[1].key, cup.people[2].key]) {
    const ask = (encoding) =>
      api.app.request(`/api/v1${cup.path}`, {
        headers: { "Accept-Encoding": encoding, ...(token && { Authorization: `Bearer ${token}` }) },
      });
    const [plain, gzipped] = [await ask("gzip;q=0"), await ask("br, gzip")];
    const text = await plain.text();
    expect(gunzipSync(await gzipped.arrayBuffer()).toString()).toBe(text);
    expect([plain, gzipped].map(({ headers }) => headers.get("content-encoding"))).toEqual([null, "gzip"]);
    yous.push(JSON.parse(text).you);
  }
  expect(stringify.mock.calls.filter(([value]) => value?.standings)).toHaveLength(1);
  stringify.mockRestore();
  expect(yous).toEqual([
    undefined,
    { entrant: null, host: true },
    { entrant: 1, host: false },
    { entrant: 2, host: false },
  ]);
});
