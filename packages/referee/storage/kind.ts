import type { SideTable } from "../../log/store.ts";
import type { Kind } from "../../machine/index.ts";
import { type MatchRecord, noSuchMatch } from "../../match/index.ts";
import type { Catalog } from "../catalog.ts";
import { checkReadable } from "../commands/check-readable.ts";
import { dueAt } from "../decide/owed.ts";
import { loadCheckpoint, saveCheckpoint } from "./checkpoints.ts";
import { firstSnapshot, foldStored, gameOf, NOT_A_MATCH, nextSnapshot, type Snapshot } from "./snapshot.ts";

const BYTES_PER_SEAT = 2048;

export function matchKind(catalog: Catalog, side: SideTable): Kind<Snapshot> {
  return {
    owns: ({ record }) => !record.type.startsWith(NOT_A_MATCH),
    evolve: (before, entry) => foldStored(before, entry, catalog),
    evolveNew(before, { record: decided, secret, nonce }) {
      const record = decided as MatchRecord;
      const after = before
        ? nextSnapshot(before, record, secret, nonce)
        : firstSnapshot(gameOf(catalog, record.type, Number(decided.payload.version)), record, secret, nonce);
      checkReadable(catalog, before, after, secret);
      return after;
    },
    headOf: ({ match }) => match,
    sizeOf({ match, vault, recent }) {
      const parts = [
        match.options,
        match.state,
        vault.plan,
        vault.truth,
        recent.map(({ payload }) => payload),
      ];
      return JSON.stringify(parts).length + vault.seats.length * BYTES_PER_SEAT;
    },
    missing: noSuchMatch,
    hasty: true,
    dueAt,
    checkpoints: {
      load: (id) => loadCheckpoint(side, catalog, id),
      save: (snapshot) => saveCheckpoint(side, snapshot),
    },
  };
}
