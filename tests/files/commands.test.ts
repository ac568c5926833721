import { existsSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { FILE_BYTES } from "../../packages/archive/files/read.ts";
import { inEncoding, textOf, withRussianDates } from "../../packages/archive/files/testing/files.ts";
import { fingerprintOf } from "../../packages/archive/verify/fingerprint.ts";
import { sample } from "../../packages/archive/verify/testing/samples.ts";
import { ROOT, serve, type TestServer, turnlog } from "../support/server.ts";

const folder = mkdtempSync(join(tmpdir(), "turnlog-files-"));
const store = `dir:${join(folder, "store")}`;
let server: TestServer;

beforeAll(async () => {
  server = await serve({ store });
});

afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("export writes to standard output, a file or a folder, from a link or an id", async () => {
  const match = await remoteApi(server.url).start({ type: "nim", name: "Аня" });
  const records = await match.log();
  const link = match.seats[0].link;
  expect(await turnlog(["export", link])).toEqual({ code: 0, stdout: textOf(records), stderr: "" });
  await turnlog(["export", match.id, "--server", server.url, "--output", "match.csv"], { cwd: folder });
  expect(readFileSync(join(folder, "match.csv"), "utf8")).toBe(textOf(records, { format: "csv" }));
  await turnlog(["export", link, "--dialect", "1C", "-o", folder]);
  expect(readFileSync(join(folder, `turnlog-${match.id}-1c.csv`), "utf8")).toBe(
    textOf(records, { dialect: "1c" }),
  );
});

test("an export that fails leaves the file that was there", async () => {
  const output = saved("kept.jsonl", "earlier");
  const failed = await turnlog(["export", `${server.url}/m/${crypto.randomUUID()}`, "-o", output]);
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringContaining("no match with this id") });
  expect(readFileSync(output, "utf8")).toBe("earlier");
  expect((await turnlog(["export", "x", "--dialect", "xlsx"])).code).toBe(2);
});

test("export writes a game's own format, and names the formats that there are", async () => {
  const game = saved(
    "named.mjs",
    `import { nim } from "${pathToFileURL(join(ROOT, "dist/games.js"))}";
    export default { ...nim, rules: { ...nim.rules, type: "acme.nim" }, exports: { pgn: ({ names }) => names.join() } };`,
  );
  const own = await serve({ flags: ["--games", game] });
  onTestFinished(() => own.stop());
  const [{ link }] = (await remoteApi(own.url).start({ type: "acme.nim", name: "Аня" })).seats;
  expect(await turnlog(["export", link, "--format", "PGN"])).toEqual({
    code: 0,
    stdout: "Аня,Player 2",
    stderr: "",
  });
  await turnlog(["export", link, "-o", "match.pgn"], { cwd: folder });
  expect(readFileSync(join(folder, "match.pgn"), "utf8")).toBe("Аня,Player 2");
  expect(await turnlog(["export", link, "--format", "xlsx"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Use one of jsonl, csv, pgn"),
  });
});

test("verify tells the result and the same fingerprint, however the file was saved", async () => {
  const records = await sample("nim");
  const [{ name }] = records;
  const file = saved(
    "1c.csv",
    inEncoding("windows-1251", withRussianDates(textOf(records, { dialect: "1c" }), 3)),
  );
  expect(await turnlog(["verify", file])).toEqual({
    code: 0,
    stdout: `Consistent: 17 records of match ${name} (nim).
Read as windows-1251, the players are: Аня, Player 2. If that looks wrong, give --encoding.
The match is over. Player 2 wins.
Not checked. Deadlines to better than a second: the dates are in whole seconds.
Fingerprint: ${fingerprintOf(records)}
`,
    stderr: "",
  });
  expect(
    JSON.parse((await turnlog(["verify", "-", "--json"], { input: textOf(records) })).stdout),
  ).toMatchObject({
    ok: true,
    id: name,
    result: { winner: 2, reason: "rules" },
    fingerprint: fingerprintOf(records),
    unchecked: [],
  });
});

test("verify and import show the names in a file that isn't Unicode, and take its encoding", async () => {
  const records = await sample("nim");
  const text = textOf(records, { format: "csv" });
  const { stdout } = await turnlog(["verify", saved("koi8.csv", inEncoding("koi8-r", text)), "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ encoding: "koi8-r", fingerprint: fingerprintOf(records) });
  const western = saved("western.csv", Buffer.from(text.replaceAll("Аня", "Muñoz"), "latin1"));
  const capitals = saved("capitals.csv", inEncoding("windows-1251", text.replaceAll("Аня", "ОЛЯ")));
  for (const args of [
    ["verify", western],
    ["import", western, "--store", store],
    ["import", capitals, "--store", store],
  ])
    expect(await turnlog(args)).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("--encoding"),
    });
  expect((await turnlog(["import", western, "--store", store, "--encoding", "latin1"])).stdout).toMatch(
    /^Read as windows-1252, the players are: Muñoz, Player 2\..*\nImported 17 records/,
  );
  expect(await turnlog(["verify", western, "--encoding", "dos"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Give an encoding's name"),
  });
});

test("verify names the record at fault and its row, with no control characters", async () => {
  const records = await sample("nim");
  records[5].payload.move["\u001b[2J\u009b\u202e"] = 1;
  const { code, stdout, stderr } = await turnlog(["verify", "-", "--json"], {
    input: textOf(records, { format: "csv" }),
  });
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, code: "inconsistent", number: 6 });
  expect(stderr).toMatch(/^turnlog: Record 6 \(row 7\) is at fault\. .*Unknown field/);
  expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("verify asks for the zone when the clocks may have changed, and then passes", async () => {
  const text = textOf((await sample("nim")).slice(0, 5), { format: "csv" });
  const input = text
    .replace(/2026-\S+Z\r\n$/, "25.10.2026 2:00:10")
    .replace(/2026-\S+Z/g, "25.10.2026 2:59:50");
  expect((await turnlog(["verify", "-"], { input })).stderr).toMatch(
    /Record 5 .* can't be judged.*--time-zone/,
  );
  expect((await turnlog(["verify", "-", "--time-zone", "Europe/Berlin"], { input })).stdout).toMatch(
    /^Consistent so far/,
  );
});

test("verify refuses a missing or oversized file", async () => {
  const huge = saved("huge.csv", "");
  truncateSync(huge, FILE_BYTES + 1);
  expect(await turnlog(["verify", huge])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("250 MB"),
  });
  expect((await turnlog(["verify", join(folder, "none")])).stderr).toContain("there is no such file");
});

test("a game of one's own needs --games", async () => {
  const records = (await sample("nim")).map((record) => ({ ...record, type: "acme.nim" }));
  const file = saved("own.jsonl", textOf(records));
  const games = saved(
    "games.mjs",
    `import { nim } from ${JSON.stringify(new URL("../../dist/games.js", import.meta.url))};
    export default { ...nim, rules: { ...nim.rules, type: "acme.nim" } };`,
  );
  expect((await turnlog(["verify", file])).stderr).toMatch(/"acme.nim" isn't loaded.*--games/);
  expect(await turnlog(["verify", file, "--games", games])).toMatchObject({ code: 0, stderr: "" });
});

test("import shows the match on a running server, once, and it exports as it came", async () => {
  const records = await sample("talk, reseats and a rematch");
  const first = await turnlog([
    "import",
    saved("talk.csv", textOf(records, { dialect: "1c" })),
    "--store",
    store,
  ]);
  expect(first).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Imported 29 records/) });
  const second = await turnlog(["import", "-", "--store", store], { input: JSON.stringify(records) });
  expect(second).toMatchObject({ code: 0, stdout: expect.stringContaining("already in the store") });
  expect((await turnlog(["export", `${server.url}/m/${records[0].name}`])).stdout).toBe(textOf(records));
});

test("import of an unfinished match doesn't even create the store", async () => {
  const input = textOf((await sample("nim")).slice(0, -1));
  const refused = await turnlog(["import", "-"], { input, cwd: folder });
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("Only a finished match") });
  expect(existsSync(join(folder, ".turnlog"))).toBe(false);
});
