/** The store didn't answer or can't take a write. Trying again later may work. */
export class StoreUnavailable extends Error {
  override name = "StoreUnavailable";
}

/** A stored record can't be read or doesn't fit its log. Only its own match is affected. */
export class RecordDamaged extends Error {
  override name = "RecordDamaged";
  readonly match: string;
  readonly number: number;

  constructor(match: string, number: number, why: string, options?: { cause?: unknown }) {
    super(`Record ${number} of match ${match} is damaged: ${why}.`, options);
    this.match = match;
    this.number = number;
  }
}

/** An entry is over `MAX_ENTRY_BYTES`. Nothing was stored. */
export class EntryTooLarge extends Error {
  override name = "EntryTooLarge";
}

/** A store can't be opened. The message is one line, with the way out. */
export class StoreSetupError extends Error {
  override name = "StoreSetupError";
}
