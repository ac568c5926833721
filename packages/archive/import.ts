import { encodeEntry } from "../log/codec.ts";
import { EntryTooLarge } from "../log/errors.ts";
import type { Entry, LogRecord } from "../log/record.ts";
import { isBlank } from "../log/remove.ts";
import type { Log } from "../log/store.ts";
import { hashJson, isKnownStatus, payloadSchemaOf, payloadSchemas } from "../match/index.ts";
import type { Catalog } from "../referee/index.ts";
import { difference } from "./verify/fault.ts";
import { verify } from "./verify/log.ts";
import { revealedSeed } from "./verify/secrets.ts";

const PAGE = 500;
const NONCE_PREFIX = "import-";
const NONCE_DIGITS = 16;

/** Why a match wasn't imported. Unless it says otherwise, nothing was written. */
export class ImportRefused extends Error {
  override name = "ImportRefused";
}

/** The seed of a finished match. */
export function requireFinished(records: readonly LogRecord[]): string {
  const seed = revealedSeed(records);
  if (seed) return seed;
  throw new ImportRefused("Only a finished match can be imported. Export this one again when it has ended.");
}

/**
 * Stores a finished log that verifies, with no credentials, so that it can be read and never played. Run it again
 * to finish an interrupted import. Resolves to how many records it wrote: 0 if the match was already there.
 */
export async function importMatch(
  log: Log,
  records: readonly LogRecord[],
  catalog: Catalog,
): Promise<number> {
  const verdict = verify(records, catalog);
  if (!verdict.ok) throw new ImportRefused(`Record ${verdict.number} is at fault. ${verdict.reason}`);
  const seed = requireFinished(records);
  const { format } = verdict.match;
  const finish = records.find(({ status }) => status === "finish");
  // A private game can't be folded without its setups.
  const setups = format > 1 ? payloadSchemas.finish.safeParse(finish?.payload).data?.setups : undefined;
  const secretOf = ({ status, player }: LogRecord): Entry["secret"] => {
    if (status === "start") return { seed, imported: true };
    return (status === "prepare" && setups?.[player - 1]) || {};
  };
  const entries = records.map((record) => entryOf(record, secretOf(record), format));

  const held = await heldEntries(log, verdict.match.id);
  checkSameMatch(held, records);
  if (held[0]?.record.number === 1) {
    if (held.length >= records.length) return 0;
    throw new ImportRefused(
      `The store has this match up to record ${held.length}, and an import never adds to one.`,
    );
  }
  const [start, rest] = [entries.slice(0, 1), entries.slice(held.length + 1)];
  if (held.length > 0) checkResumable([...start, ...held, ...rest], catalog);

  // A match exists once record 1 does, and half of one would look overdue to a server.
  for (const entry of [...rest, ...start]) {
    if (await log.append(entry)) continue;
    throw new ImportRefused(
      `Something else wrote record ${entry.record.number} during the import. Run it again.`,
    );
  }
  return rest.length + 1;
}

/** The nonce follows from the record, so two imports of one file take each other's appends for their own. */
function entryOf(record: LogRecord, secret: Entry["secret"], format: number): Entry {
  // `verify` lets a later release's fields pass, but a server takes some of them for damage.
  if (
    isKnownStatus(record.status) &&
    !payloadSchemaOf(record.status, format).safeParse(record.payload).success
  ) {
    throw new ImportRefused(
      `Record ${record.number} has a field that this release can't serve. Upgrade Turnlog.`,
    );
  }
  const entry = { record, secret, nonce: NONCE_PREFIX + hashJson(record).slice(0, NONCE_DIGITS), due: null };
  try {
    encodeEntry(entry);
  } catch (error) {
    if (error instanceof EntryTooLarge)
      throw new ImportRefused(`Record ${record.number} is too large. ${error.message}`);
    throw error;
  }
  return entry;
}

/** What the store has under this name: a whole log, or one that lacks record 1. */
async function heldEntries(log: Log, name: string): Promise<Entry[]> {
  const last = await log.last(name);
  const held = last > 0 ? await log.read(name, 1, 1) : [];
  for (let from = 2; from <= last; ) {
    const page = await log.read(name, from, PAGE);
    if (page.length === 0)
      throw new ImportRefused(`The store has part of a log with this id, without record ${from}.`);
    held.push(...page);
    from += page.length;
  }
  return held;
}

function checkSameMatch(held: Entry[], records: readonly LogRecord[]): void {
  if (held.some(isBlank)) {
    throw new ImportRefused("This match was removed from the store, and its id can't be used there again.");
  }
  for (const { record } of held) {
    const given = records[record.number - 1];
    // Dates aside, since a spreadsheet may have cut or shifted them.
    if (!given || !difference({ ...record, date: given.date }, given, "")) continue;
    throw new ImportRefused(
      `The store keeps another log with this id, whose record ${record.number} differs.`,
    );
  }
}

function checkResumable(whole: Entry[], catalog: Catalog): void {
  if (!whole.every(({ nonce }) => nonce.startsWith(NONCE_PREFIX))) {
    throw new ImportRefused(
      "The store has part of this match from an unfinished `turnlog copy`. Finish that.",
    );
  }
  const records = whole.map(({ record }) => record);
  if (verify(records, catalog).ok) return;
  throw new ImportRefused(
    "An import of this match was begun from a file that differs. Finish it with that file.",
  );
}
