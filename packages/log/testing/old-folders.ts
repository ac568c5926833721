import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { embeddedStore } from "../embedded/store.ts";
import { contentsOf } from "./entries.ts";

/** Fills `dir` as this release left an `embedded:` folder. Gives what the release itself read from it. */
export function placeOldFolder(version: string, dir: string) {
  const sample = join(import.meta.dirname, "../../../tests/released", `embedded-${version}`);
  cpSync(join(sample, "data"), dir, { recursive: true });
  const [entries, rows, [playable]] = ["entries", "rows", "playable"].map((name) =>
    readFileSync(join(sample, `${name}.jsonl`), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  return { contents: { entries, rows }, playable };
}

/** Opens the old database as releases 0.1 and 0.2 do. It rejects with LevelDB's own error. */
export async function withOldDatabase<Result>(dir: string, work: (old: ClassicLevel) => Promise<Result>) {
  const old = new ClassicLevel(join(dir, "dynalite"));
  await old.open().catch((error) => Promise.reject(error.cause));
  return work(old).finally(() => old.close());
}

export const oldPairsIn = (dir: string) => withOldDatabase(dir, (old) => old.iterator().all());

export async function contentsIn(dir: string) {
  const store = await embeddedStore(dir);
  return contentsOf(store).finally(store.close);
}
