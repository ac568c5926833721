import type { LogRecord } from "../../log/record.ts";
import type { MatchRecord, RecordOf } from "../../match/index.ts";
import { payloadSchemas, Refusal, SEED_BYTES, seedCommitment, withoutTimes } from "../../match/index.ts";
import type { MatchState } from "../../referee/index.ts";
import { decide, evolveVault, shaped, type Vault } from "../../referee/index.ts";
import { difference, Fault } from "./fault.ts";

/** Lets the referee run where the seed isn't known. Nothing drawn from it is compared. */
export const STAND_IN_SEED = "00".repeat(SEED_BYTES);

/** A `prepare` record, and the match as it stood before it. */
export interface Sealed {
  record: RecordOf<"prepare">;
  before: MatchState;
}

/** The seed that an open `start` or the `finish` reveals, if it is the one that `start` committed to. */
export function revealedSeed(records: readonly LogRecord[]): string | undefined {
  const finish = records.find(({ status }) => status === "finish");
  const seed = payloadSchemas.finish.shape.seed.safeParse(
    records[0]?.payload?.seed ?? finish?.payload?.seed,
  ).data;
  return seed && seedCommitment(seed) === records[0]?.payload?.commitment ? seed : undefined;
}

/** The vault with the setups that a record reveals, each of which must open its seat's commitment. */
export function unseal(current: MatchState, sealed: readonly Sealed[], record: MatchRecord): Vault {
  const setups = record.status === "deal" || record.status === "finish" ? record.payload.setups : undefined;
  if (!setups) {
    const reveals = current.game.rules.reveal?.(current.match.options) === record.status;
    const played = record.status === "deal" || current.match.phase === "playing";
    if (reveals && played) throw new Fault("It should reveal every seat's setup and salt.");
    return current.vault;
  }
  return sealed.reduce((vault, { record: prepare, before }) => {
    const hidden = setups[prepare.player - 1];
    const whose = `Seat ${prepare.player}'s setup`;
    if (!hidden) throw new Fault(`${whose} is missing.`);
    try {
      const newRecord = decide(before, prepare.player, shaped(before, { action: "prepare", ...hidden }));
      if (!difference(withoutTimes(prepare).payload, newRecord.payload, "")) {
        return evolveVault(vault, prepare, newRecord.secret ?? {});
      }
    } catch (error) {
      throw error instanceof Refusal ? new Fault(`${whose} isn't allowed. ${error.message}`) : error;
    }
    throw new Fault(`${whose} and salt don't match the commitment in record ${prepare.number}.`);
  }, current.vault);
}

/** A private game opens with setups that only its `finish` reveals. Null if they are at fault, which that record will show. */
export function unsealAhead(
  current: MatchState,
  sealed: readonly Sealed[],
  finish: LogRecord | undefined,
): Vault | null {
  if (sealed.length === 0) return current.vault;
  const { data: payload } = payloadSchemas.finish.safeParse(finish?.payload);
  try {
    return finish && payload?.setups
      ? unseal(current, sealed, { ...finish, status: "finish", payload })
      : null;
  } catch (error) {
    if (error instanceof Fault) return null;
    throw error;
  }
}
