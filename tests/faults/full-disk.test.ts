import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { testApi } from "../../packages/api/testing/harness.ts";
import { dirStore } from "../../packages/log/dir/store.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { type Api, expectUnavailable, serveForTest, startTally } from "./testing/matches.ts";

interface Disk {
  api: Api;
  fill(): void;
  free(): void;
  /** The API after a crash, with only what reached the disk. */
  restart(): Promise<Api>;
}

const newFolder = useFolders();
afterEach(() => vi.restoreAllMocks());

/** The kernel cuts the server's writes short and then refuses them, as on a disk that fills up. */
async function limitedDisk(kind: string): Promise<Disk> {
  const { server, api } = await serveForTest({ store: `${kind}:${newFolder()}` });
  const limitFiles = (bytes: string) =>
    execFileSync("prlimit", [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
  return {
    api,
    fill: () => limitFiles("100"),
    free: () => limitFiles("unlimited"),
    async restart() {
      await server.halt("SIGKILL");
      await server.resume();
      return api;
    },
  };
}

async function injectedDisk(): Promise<Disk> {
  const dir = newFolder();
  const restart = async () => testApi({ store: await dirStore(dir) });
  const refuse = () => {
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  };
  return {
    api: await restart(),
    fill: () => vi.spyOn(fs, "writeFileSync").mockImplementation(refuse),
    free: () => vi.restoreAllMocks(),
    restart,
  };
}

const disks: [string, () => Promise<Disk>][] = [["dir, with ENOSPC injected", injectedDisk]];
// Only Linux can change the limits of a running process.
if (spawnSync("prlimit", ["--version"]).status === 0) {
  for (const kind of ["dir", "embedded"]) disks.push([`${kind}, with a real limit`, () => limitedDisk(kind)]);
}

test.each(disks)(
  "%s: a full disk gives 503 to writes alone, and play goes on once there is room",
  async (_, open) => {
    const disk = await open();
    const tally = await startTally(disk.api);
    expect((await tally.step()).status).toBe(201);

    expect((await disk.api.get("/health")).status).toBe(200);

    disk.fill();
    expectUnavailable(await tally.step());
    expectUnavailable(await tally.step());
    expectUnavailable(await disk.api.post("/matches", { type: "nim" }));
    expectUnavailable(await disk.api.get("/health"));
    await tally.expectExactLog();

    disk.free();
    // Background work may have begun to reopen the store while the disk was still full.
    await vi.waitUntil(async () => (await disk.api.get("/health")).status === 200, { timeout: 60_000 });
    for (let move = 0; move < 3; move++) expect((await tally.step()).status).toBe(201);
    await tally.expectExactLog(await disk.restart());
  },
);
