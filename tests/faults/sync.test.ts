import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { BIN } from "../support/server.ts";
import { startTally } from "./testing/matches.ts";
import { readCalls, STRACE } from "./testing/strace.ts";

const newFolder = useFolders();

test.runIf(STRACE)("embedded: each move is written, then synced, and only then answered", async () => {
  const trace = join(newFolder(), "trace");
  // -D leaves the server as this process's child. A slow sync gives a hasty answer time to overtake it.
  const watch = ["-D", "-f", "-y", "-s", "65536", "-o", trace, "-e", "trace=write,writev,fsync,fdatasync"];
  const slowly = ["-e", "inject=fdatasync:delay_enter=20000"];
  const serve = [BIN, "serve", "--port", "0", "--no-rate-limit", "--store", `embedded:${newFolder()}`];
  const server = spawn(STRACE, [...watch, ...slowly, process.execPath, ...serve]);
  onTestFinished(() => void server.kill("SIGKILL"));
  let output = "";
  while (!/ready at \S+\n/.test(output)) output += await once(server.stdout, "data");
  const api = remoteApi(/ready at (\S+)/.exec(output)[1]);

  const tallies = await Promise.all([1, 2, 3].map(() => startTally(api)));
  await Promise.all(
    tallies.map(async (tally) => {
      for (let move = 0; move < 4; move++) expect((await tally.step()).status).toBe(201);
    }),
  );
  server.kill();
  await once(server, "close");

  const calls = readCalls(trace);
  const moves = tallies.flatMap(({ acknowledged }) => acknowledged);
  expect(moves).toHaveLength(12);
  for (const { name, number } of moves) {
    const quoting = calls.filter(({ text }) => text.includes(`${name}\\",\\"number\\":${number},`));
    const written = quoting.find(({ text }) => /^write\(\d+<\S+\/level\/\d+\.log>/.test(text));
    const answered = quoting.find(({ text }) => text.includes("HTTP/1.1 201"));
    const [journal] = /\(\d+<\S+>/.exec(written.text);
    const between = calls.filter(({ began, ended }) => began > written.ended && ended < answered.began);
    const syncs = between.filter(({ text }) => text.includes(`sync${journal})`) && / = 0/.test(text));
    expect(syncs, `record ${number} of ${name}`).not.toEqual([]);
  }
});
