import type { SideTable } from "../../log/store.ts";
import type { Kind } from "../../machine/index.ts";
import { type MatchRecord, noSuchMatch } from "../../match/index.ts";
import { type Catalog, isOwn } from "../catalog.ts";
import { checkReadable } from "../commands/check-readable.ts";
import { dueAt } from "../decide/owed.ts";
import { timesOf } from "../decide/times.ts";
import { GameAbsent, isAbsent } from "./absent-game.ts";
import { agreesOnEnd, positionNote, RulesChanged } from "./agreement.ts";
import { loadCheckpoint, saveCheckpoint } from "./checkpoints.ts";
import { finalNote } from "./final.ts";
import {
  firstSnapshot,
  foldStored,
  gameOf,
  NOT_A_MATCH,
  nextSnapshot,
  type Snapshot,
  unknownStatus,
} from "./snapshot.ts";

const BYTES_PER_SEAT = 2048;
const BYTES_PER_VALUE = 4;

export function matchKind(catalog: Catalog, side: SideTable): Kind<Snapshot> {
  return {
    owns: ({ record }) => !record.type.startsWith(NOT_A_MATCH),
    evolve: (before, entry) => foldStored(before, entry, catalog),
    evolveNew(before, { record: decided, secret, nonce }) {
      const record = decided as MatchRecord;
      const game = before?.game ?? gameOf(catalog, record.type, Number(decided.payload.version));
      const times = timesOf(before?.match ?? null, record, game.rules);
      if (times) decided.payload = { ...decided.payload, ...times };
      const after = before
        ? nextSnapshot(before, record, secret, nonce)
        : firstSnapshot(game, record, secret, nonce);
      requireGameUntilEnd(after);
      checkReadable(catalog, before, after, secret);
      if (!isOwn(game)) return after;
      Object.assign(secret, positionNote(after, record), finalNote(after, record));
      return secret.final ? { ...after, vault: { ...after.vault, hasFinal: true } } : after;
    },
    confirm(snapshot, last) {
      requireGameUntilEnd(snapshot);
      if (isOwn(snapshot.game) && !unknownStatus(snapshot) && !agreesOnEnd(snapshot, last))
        throw new RulesChanged(snapshot.match, snapshot.match.last);
    },
    headOf: ({ match }) => match,
    sizeOf: ({ match, vault, recent }) =>
      bytesOf([match.options, match.state, vault.plan, vault.truth]) +
      recent.reduce((sum, { payload }) => sum + bytesOf(payload), 0) +
      vault.seats.length * BYTES_PER_SEAT,
    missing: noSuchMatch,
    hasty: true,
    dueAt,
    checkpoints: {
      load: (id) => loadCheckpoint(side, catalog, id),
      save: (snapshot) => saveCheckpoint(side, snapshot),
    },
  };
}

function requireGameUntilEnd({ game, match }: Snapshot): void {
  if (isAbsent(game) && !match.result) throw new GameAbsent(match);
}

/** About a value's length as JSON, which takes several times as long to write. */
function bytesOf(value: unknown): number {
  if (typeof value === "string") return BYTES_PER_VALUE + value.length;
  let bytes = BYTES_PER_VALUE;
  if (Array.isArray(value)) for (const item of value) bytes += bytesOf(item);
  else if (typeof value === "object")
    for (const key in value) bytes += key.length + bytesOf(value[key as keyof object]);
  return bytes;
}
