import { importVerified, requireFinished, requireSure } from "../../../archive/index.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { openStore } from "../../../log/open.ts";
import { Failure } from "../../failure.ts";
import { say } from "../playing/output.ts";
import { type CheckFlags, checkFile, encodingNotice } from "./check.ts";

export async function importFile(path: string, flags: CheckFlags & { store: string }): Promise<void> {
  const checked = await checkFile(path, flags);
  if (!checked.ok) throw new Failure(checked.detail);
  const { match, records, unchecked, assumedUtc } = checked;
  // Before the store is opened, which may create its folder.
  requireFinished(records);
  requireSure(checked);
  say(...encodingNotice(checked));
  const store = await openStore(flags.store);
  try {
    if ((await importVerified(store.log, records, checked)) === 0) {
      return say(`Match ${match.id} is already in the store. Nothing was changed.`);
    }
    say(
      `Imported ${counted(match.last, "record")} of match ${match.id} (${match.type}).`,
      ...unchecked.map((gap) => `Not checked. ${gap}`),
      ...(assumedUtc ? ["The dates name no zone, so they were stored as UTC."] : []),
      `A server on this store shows it at /m/${match.id}`,
    );
  } finally {
    await store.close();
  }
}
