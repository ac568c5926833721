import { appendBatch, pages, readWithHoles } from "../log/batches.ts";
import { encodeEntry, gapAt } from "../log/codec.ts";
import { EntryTooLarge } from "../log/errors.ts";
import type { Entry, LogRecord } from "../log/record.ts";
import { isBlank } from "../log/remove.ts";
import type { Log } from "../log/store.ts";
import { hashJson } from "../machine/index.ts";
import { isKnownStatus, payloadSchemaOf, payloadSchemas } from "../match/index.ts";
import type { Catalog } from "../referee/index.ts";
import { difference } from "./verify/fault.ts";
import { type Verified, verify } from "./verify/log.ts";
import { revealedSeed } from "./verify/secrets.ts";

const NONCE_PREFIX = "import-";
const NONCE_DIGITS = 16;

type Held = (Entry | undefined)[];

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
  return importVerified(log, records, verdict);
}

/** `importMatch` for a caller that has verified these very records. */
export async function importVerified(
  log: Log,
  records: readonly LogRecord[],
  { match }: Verified,
): Promise<number> {
  const seed = requireFinished(records);
  const { id, format } = match;
  const finish = records.find(({ status }) => status === "finish");
  // A private game can't be folded without its setups.
  const setups = match.prepares ? payloadSchemas.finish.safeParse(finish?.payload).data?.setups : undefined;
  const secretOf = ({ status, player }: LogRecord): Entry["secret"] => {
    if (status === "start") return { seed, imported: true };
    return (status === "prepare" && setups?.[player - 1]) || {};
  };
  // The nonces follow from the whole file, so two imports take each other's appends for their own only if it is one file.
  const stamp = stampOf(records);
  const entries = records.map((record) =>
    entryOf(record, secretOf(record), `${stamp}-${record.number}`, format),
  );

  const held = await heldEntries(log, id);
  checkSameMatch(held, records);
  if (held[0]) {
    if (held.length >= records.length) return 0;
    throw new ImportRefused(
      `The store has this match up to record ${held.length}, and an import never adds to one.`,
    );
  }
  checkResumable(held, entries);

  const missing = entries.filter((_, index) => index > 0 && !held[index]);
  // One record goes alone, so that of two imports at once only one goes on.
  await write(log, missing.slice(0, 1));
  for (const [from, count] of pages(1, missing.length - 1))
    await write(log, missing.slice(from, from + count));
  // A match exists once record 1 does, and half of one would look overdue to a server.
  await write(log, entries.slice(0, 1));
  return missing.length + 1;
}

async function write(log: Log, entries: Entry[]): Promise<void> {
  const beaten = entries[await appendBatch(log, entries, { hidden: true })];
  if (!beaten) return;
  throw new ImportRefused(
    `Something else wrote record ${beaten.record.number} during the import. Run it again.`,
  );
}

function stampOf(value: unknown): string {
  return NONCE_PREFIX + hashJson(value).slice(0, NONCE_DIGITS);
}

function entryOf(record: LogRecord, secret: Entry["secret"], nonce: string, format: number): Entry {
  // `verify` lets a later release's fields pass, but a server takes some of them for damage.
  if (
    isKnownStatus(record.status) &&
    !payloadSchemaOf(record.status, format).safeParse(record.payload).success
  ) {
    throw new ImportRefused(
      `Record ${record.number} has a field that this release can't serve. Upgrade Turnlog.`,
    );
  }
  const entry = { record, secret, nonce, due: null };
  try {
    encodeEntry(entry);
  } catch (error) {
    if (error instanceof EntryTooLarge)
      throw new ImportRefused(`Record ${record.number} is too large. ${error.message}`);
    throw error;
  }
  return entry;
}

/** What the store has under this name, by number: a whole log, or one that lacks record 1 and maybe others. */
async function heldEntries(log: Log, name: string): Promise<Held> {
  const last = await log.last(name);
  const held: Held = last > 0 ? await readWithHoles(log, name, 1, 1) : [];
  for (const [from, count] of pages(2, last)) held.push(...(await readWithHoles(log, name, from, count)));
  if (held[0] && held.includes(undefined)) throw gapAt(name, held.indexOf(undefined) + 1);
  return held;
}

function checkSameMatch(held: Held, records: readonly LogRecord[]): void {
  if (held.some(isBlank)) {
    throw new ImportRefused("This match was removed from the store, and its id can't be used there again.");
  }
  for (const { record } of held.filter((entry) => entry !== undefined)) {
    const given = records[record.number - 1];
    // Dates aside, since a spreadsheet may have cut or shifted them.
    if (!given || !difference({ ...record, date: given.date }, given, "")) continue;
    throw new ImportRefused(
      `The store keeps another log with this id, whose record ${record.number} differs.`,
    );
  }
}

function checkResumable(held: Held, entries: Entry[]): void {
  for (const { nonce, record } of held.filter((entry) => entry !== undefined)) {
    if (!nonce.startsWith(NONCE_PREFIX)) {
      throw new ImportRefused(
        "The store has part of this match from an unfinished `turnlog copy`. Finish that.",
      );
    }
    const given = entries[record.number - 1];
    // Releases 0.1 and 0.2 made each nonce from its own record.
    if (given && (nonce === given.nonce || nonce === stampOf(given.record))) continue;
    throw new ImportRefused(
      "An import of this match was begun from a file that differs. Finish it with that file.",
    );
  }
}
