import { randomBytes } from "node:crypto";
import { readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

const SPARE_BYTES = 64 * 1024;
const REWRITTEN = /^(\d+\.log|MANIFEST-\d+)$/;

/**
 * Throws unless the disk takes as much as LevelDB writes when it opens this folder. It tries, since the free space
 * that a disk reports leaves out quotas and limits.
 */
export async function checkRoom(folder: string): Promise<void> {
  let bytes = SPARE_BYTES;
  for (const file of await readdir(folder)) {
    if (REWRITTEN.test(file)) bytes += (await stat(join(folder, file))).size;
  }
  // Random, or a file system that compresses would find room for it.
  const filler = new Array<Buffer>(Math.ceil(bytes / SPARE_BYTES)).fill(randomBytes(SPARE_BYTES));
  const probe = join(folder, "room.tmp");
  try {
    await writeFile(probe, filler);
  } finally {
    await rm(probe, { force: true });
  }
}
