import { fingerprintOf } from "../../../archive/index.ts";
import type { MatchOf } from "../../../client/index.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { Narrator } from "../playing/narrator.ts";
import { say, sayJson } from "../playing/output.ts";
import { type CheckFlags, checkFile, encodingNotice, gapLines, type Passed, requirePassed } from "./check.ts";

export async function verifyFile(path: string, flags: CheckFlags & { json?: true }): Promise<void> {
  const checked = await checkFile(path, flags);
  if (flags.json)
    for (const verdict of checked.verdicts)
      sayJson(verdict.ok ? summaryOf(verdict, checked.encoding) : verdict);
  const passed = requirePassed(checked);
  if (flags.json) return;
  const [{ match, records }, another] = passed;
  const unfinished = passed.filter((one) => !one.match.result).length;
  const count = counted(
    passed.reduce((sum, one) => sum + one.match.last, 0),
    "record",
  );
  const which = another
    ? `${passed.length} matches${unfinished ? `, ${unfinished} of them unfinished` : ""}`
    : `match ${match.id} (${match.type})`;
  say(
    `${unfinished ? "Consistent so far" : "Consistent"}: ${count} of ${which}.`,
    ...encodingNotice(checked, passed),
    ...(match.result && !another ? [new Narrator(match as MatchOf).tellResult(match.result)] : []),
    ...gapLines(passed),
    another ? "--json gives each one's result and fingerprint." : `Fingerprint: ${fingerprintOf(records)}`,
  );
}

function summaryOf({ match, records, unchecked }: Passed, encoding: string): object {
  const { id, type, last, players, result } = match;
  return {
    ok: true,
    id,
    type,
    last,
    players,
    result,
    fingerprint: fingerprintOf(records),
    unchecked,
    encoding,
  };
}
