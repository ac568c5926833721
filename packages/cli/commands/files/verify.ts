import { fingerprintOf } from "../../../archive/index.ts";
import type { MatchOf } from "../../../client/index.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { Failure } from "../../failure.ts";
import { Narrator } from "../playing/narrator.ts";
import { say, sayJson } from "../playing/output.ts";
import { type CheckFlags, checkFile, encodingNotice } from "./check.ts";

export async function verifyFile(path: string, flags: CheckFlags & { json?: true }): Promise<void> {
  const checked = await checkFile(path, flags);
  if (!checked.ok) {
    if (flags.json) sayJson(checked);
    throw new Failure(checked.detail);
  }
  const { match, records, unchecked, encoding } = checked;
  const { id, type, last, players, result } = match;
  const fingerprint = fingerprintOf(records);
  if (flags.json)
    return sayJson({ ok: true, id, type, last, players, result, fingerprint, unchecked, encoding });
  say(
    `${result ? "Consistent" : "Consistent so far"}: ${counted(last, "record")} of match ${id} (${type}).`,
    ...encodingNotice(checked),
    ...(result ? [new Narrator(match as MatchOf).tellResult(result)] : []),
    ...unchecked.map((gap) => `Not checked. ${gap}`),
    `Fingerprint: ${fingerprint}`,
  );
}
