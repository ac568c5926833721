import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testApi } from "../../packages/api/testing/harness.ts";
import { openStore } from "../../packages/log/open.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { jsonLines } from "../cli/testing/terminal.ts";
import { turnlog } from "../support/server.ts";

const newFolder = useFolders();

/** Two that are finished, and one between them that isn't. */
async function threeMatches() {
  const api = testApi();
  const matches = [];
  for (const stones of [1, 2, 1]) {
    const match = await api.start({ type: "nim", options: { heaps: [stones] } });
    await match.move(1, { heap: 0, take: 1 });
    matches.push({
      id: match.id,
      log: await match.log(),
      text: (await api.get(`${match.path}/export`)).text,
    });
  }
  return matches;
}

const joined = (matches) => ({ input: matches.map(({ text }) => text).join("") });

test("`verify` sums a file up, and with --json gives each match as it would alone", async () => {
  const matches = await threeMatches();
  expect((await turnlog(["verify", "-"], joined(matches))).stdout).toMatch(
    /^Consistent so far: 17 records of 3 matches, 1 of them unfinished.\nNot checked in 1 match\./,
  );
  const alone = await Promise.all(matches.map((one) => turnlog(["verify", "-", "--json"], joined([one]))));
  expect((await turnlog(["verify", "-", "--json"], joined(matches))).stdout).toBe(
    alone.map(({ stdout }) => stdout).join(""),
  );
});

test("one match at fault is named, fails the file, and keeps all of it out of the store", async () => {
  const matches = await threeMatches();
  matches[2].text = matches[2].text.replace('"winner":1', '"winner":2');
  const verified = await turnlog(["verify", "-", "--json"], joined(matches));
  expect(jsonLines(verified.stdout)).toMatchObject([
    { ok: true },
    { ok: true },
    { ok: false, id: matches[2].id, number: 6 },
  ]);
  const folder = join(newFolder(), "store");
  for (const { code, stderr } of [
    verified,
    await turnlog(["import", "-", "--store", `dir:${folder}`], joined(matches)),
  ]) {
    expect([code, stderr]).toEqual([
      1,
      expect.stringContaining(`Match ${matches[2].id}: Record 6 (line 17) is at fault.`),
    ]);
    expect(stderr).toContain("1 of 3 matches didn't verify");
  }
  expect(existsSync(folder)).toBe(false);
});

test("`import` stores the finished ones, names the rest, and can be run again", async () => {
  const matches = await threeMatches();
  const name = `embedded:${newFolder()}`;
  const importing = (some) => turnlog(["import", "-", "--store", name], joined(some));
  await importing([matches[0]]);
  expect(await importing(matches)).toEqual({
    code: 1,
    stdout: expect.stringContaining("Imported 1 match. The store already had 1."),
    stderr: expect.stringContaining(`Match ${matches[1].id}: Only a finished match`),
  });
  expect(await importing([matches[0], matches[2]])).toEqual({
    code: 0,
    stdout: "Imported 0 matches. The store already had 2.\n",
    stderr: "",
  });
  const store = await openStore(name);
  const stored = await Promise.all(matches.map(({ id }) => store.log.read(id, 1, 100)));
  await store.close();
  expect(stored.map((entries) => entries.map(({ record }) => record))).toEqual([
    matches[0].log,
    [],
    matches[2].log,
  ]);
});
