import pLimit from "p-limit";
import { ImportRefused, importVerified, requireFinished, requireSure } from "../../../archive/index.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { openStore } from "../../../log/open.ts";
import type { Log } from "../../../log/store.ts";
import { Failure } from "../../failure.ts";
import { say } from "../playing/output.ts";
import {
  type CheckFlags,
  checkFile,
  encodingNotice,
  gapLines,
  matchesIn,
  type Passed,
  requirePassed,
  warnOfEach,
} from "./check.ts";

/** They then share the store's syncs. */
const AT_ONCE = 16;

export async function importFile(path: string, flags: CheckFlags & { store: string }): Promise<void> {
  const checked = await checkFile(path, flags);
  const passed = requirePassed(checked);
  // Before the store is opened, which may create its folder.
  requireFinished((passed.find(({ match }) => match.result) ?? passed[0]).records);
  requireSure(checked);
  say(...encodingNotice(checked, passed));
  const store = await openStore(flags.store);
  try {
    await (passed.length === 1 ? importOne(store.log, passed[0]) : importMany(store.log, passed));
  } finally {
    await store.close();
  }
}

async function importOne(log: Log, one: Passed): Promise<void> {
  const { id, last, type } = one.match;
  if ((await importVerified(log, one.records, one)) === 0)
    return say(`Match ${id} is already in the store. Nothing was changed.`);
  say(
    `Imported ${counted(last, "record")} of match ${id} (${type}).`,
    ...caveats([one]),
    `A server on this store shows it at /m/${id}`,
  );
}

/** One that is unfinished or that the store refuses doesn't stop the others. */
async function importMany(log: Log, passed: Passed[]): Promise<void> {
  const imported = new Set<Passed>();
  const refused: { id: string; detail: string }[] = [];
  const limit = pLimit(AT_ONCE);
  let failure: unknown;
  async function attempt(one: Passed): Promise<void> {
    try {
      if (!failure && (await importVerified(log, one.records, one)) > 0) imported.add(one);
    } catch (error) {
      if (error instanceof ImportRefused) refused.push({ id: one.id, detail: error.message });
      else failure = error;
    }
  }
  await Promise.all(passed.map((one) => limit(attempt, one)));
  if (failure) throw failure;
  const held = passed.length - imported.size - refused.length;
  const first = passed.find((one) => imported.has(one));
  say(
    `Imported ${matchesIn(imported.size)}.${held ? ` The store already had ${held}.` : ""}`,
    ...caveats([...imported]),
    ...(first ? [`A server on this store shows each at its id, as in /m/${first.id}`] : []),
  );
  warnOfEach(refused);
  if (refused.length > 0)
    throw new Failure(`${refused.length} of ${passed.length} matches weren't imported.`);
}

function caveats(imported: Passed[]): string[] {
  const utc = imported.some(({ assumedUtc }) => assumedUtc);
  return [...gapLines(imported), ...(utc ? ["The dates name no zone, so they were stored as UTC."] : [])];
}
