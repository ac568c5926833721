import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { bids } from "../../games/testing/format-2.ts";
import { useFolders } from "../../log/testing/folders.ts";
import { caller, testApi } from "../testing/harness.ts";
import { refusalOf } from "../testing/matches.ts";

const newFolder = useFolders();

function withBoard(text, options = {}) {
  const file = join(newFolder(), "board.js");
  writeFileSync(file, text);
  return testApi({ games: [{ ...bids, board: pathToFileURL(file) }], ...options });
}

const boardsOf = async (api) =>
  (await api.get("/games")).body.games.flatMap(({ type, board }) => (type === "acme.bids" ? board : []));

it("serves a board for good, under a name that changes with its text", async () => {
  const [api, later] = [withBoard("export default () => '♠';"), withBoard("export default () => {};")];
  const [path] = await boardsOf(api);
  const { headers, text } = await api.get(path.replace("/api/v1", ""));
  expect([text, headers.get("content-type")]).toEqual([
    "export default () => '♠';",
    "text/javascript; charset=utf-8",
  ]);
  expect(headers.get("cache-control")).toContain("immutable");
  expect(refusalOf(await later.get(path.replace("/api/v1", "")))).toBe("404 not-found");
});

it("compresses a board for whoever accepts that", async () => {
  const api = withBoard("export default () => '♠';");
  const [path] = await boardsOf(api);
  const response = await api.app.request(path, { headers: { "Accept-Encoding": "br, gzip" } });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-encoding": "gzip",
    vary: "Accept-Encoding",
  });
  expect(gunzipSync(await response.arrayBuffer()).toString()).toBe("export default () => '♠';");
});

it("gives a board's address below the site's own path", async () => {
  const api = withBoard("", { publicUrl: "https://example.org/games/" });
  expect(await boardsOf(api)).toEqual([expect.stringMatching(/^\/games\/api\/v1\/boards\/\w+\.js$/)]);
});

it.each(["./board.js", new URL("file:///no/board.js")])("refuses to start with the board %s", (board) => {
  expect(() => testApi({ games: [{ ...bids, board }] })).toThrow(/Can't read the board of "acme.bids"/);
});

it("shows the whole state only while watching, and only to the host", async () => {
  const statuses = [];
  for (const watching of [false, true]) {
    const api = testApi({ games: [bids], watching });
    const incoming = { socket: { remoteAddress: "127.0.0.1" } };
    const direct = caller((path, init) => api.app.request(path, init, { incoming }));
    const match = await api.start({ type: "acme.bids", seats: ["me", "invite"] });
    for (const token of [undefined, match.tokens[0], match.host]) {
      const { status, body } = await direct.get(`${match.path}/truth`, { token });
      statuses.push(status);
      if (status === 200) expect(body.state.hands[1]).toEqual((await match.read(2)).state.hand);
    }
    expect("revision" in (await api.get("/server")).body).toBe(watching);
  }
  expect(statuses).toEqual([404, 404, 404, 401, 403, 200]);
});
