// Getting one parcel to the server, however long that takes.

import { TurnlogError } from "../../../packages/client/error.ts";
import { pause, retryPause } from "../../../packages/client/timing.ts";
import type { MatchRecord } from "../../../packages/match/index.ts";
import { client, hasCode, isGameFault, isRefusal } from "../platform/api.ts";
import { type End, findQueued, unsent } from "../saved/unsent.ts";
import { type Answer, fallBack, isBatched, type Parcel, post, tokenFor } from "./commands.ts";

/** A request that vanished must not cost a clock much. Each try that runs out waits a second longer. */
const FIRST_PATIENCE_MS = 2_000;
/** However long an outage was, a command goes within two seconds of its end. */
const MOST_DOUBLINGS = 3;
/** A server that is there and keeps failing is asked less often. */
const MOST_DOUBLINGS_AT_FAULT = 6;
const LONGEST_RATIONED_MS = 6_000;

/** With neither, the command had become pointless, or another tab has seen it through. */
export interface Delivered {
  answer?: Answer | undefined;
  refusal?: End["refusal"];
}

/** Tries until the server takes the parcel or refuses it. `take` is given the answer first, and may fail too. */
export async function deliver(
  id: string,
  parcel: Parcel,
  take: (answer: Answer) => unknown,
): Promise<Delivered> {
  const [command] = parcel.commands;
  let [patience, faults] = [FIRST_PATIENCE_MS, 0];
  for (let failures = 0; isWaiting(command.key); failures++) {
    const token = tokenFor(id, command);
    try {
      const answer = await attempt(id, parcel, patience);
      await take(answer);
      return { answer };
    } catch (thrown) {
      if (thrown instanceof DOMException && thrown.name === "TimeoutError") {
        patience += 1_000;
        continue;
      }
      const error = thrown instanceof TurnlogError ? thrown : new TurnlogError("internal-error", "");
      if ("blind" in command && command.blind && hasCode(error, "illegal-move", "wrong-phase")) return {};
      if (hasCode(error, "token-invalid")) fallBack(id, command, token);
      const replaced =
        token !== tokenFor(id, command) || (command.action !== "reset" && isBeingReplaced(token));
      // Play goes on once a game is back, and a fault in its rules would only come again.
      const waitsForGame = "after" in command && hasCode(error, "game-unavailable");
      const final = isGameFault(error) || (isRefusal(error) && !replaced && !waitsForGame);
      // A seat is worth any wait, but a new match isn't.
      const rationed = command.action === "create" && failures === 0 && hasCode(error, "rate-limited");
      if (final || (rationed && (error.retryAfterMs ?? 0) > LONGEST_RATIONED_MS))
        return {
          refusal: {
            code: error.code,
            message: error.message,
            errors: error.errors,
            retryAfterMs: error.retryAfterMs,
          },
        };
      if (waitsForGame || hasCode(error, "internal-error")) faults++;
      const doublings = Math.max(
        Math.min(failures, MOST_DOUBLINGS),
        Math.min(faults - 4, MOST_DOUBLINGS_AT_FAULT),
      );
      await pause(retryPause(doublings, error.retryAfterMs));
    }
  }
  return {};
}

export function isWaiting(key: string): boolean {
  const queued = findQueued(key);
  return !!queued && !queued.end;
}

/** True while a reset is under way, when the server may refuse a token that this browser still needs. */
export function isBeingReplaced(token: string | undefined): boolean {
  return Object.values(unsent.value).some(([next]) => next?.action === "reset" && next.token === token);
}

async function attempt(id: string, parcel: Parcel, patience: number): Promise<Answer> {
  const options = (): { signal: AbortSignal; retryForMs: number } => ({
    signal: AbortSignal.timeout(patience),
    retryForMs: 0,
  });
  try {
    return await post(id, parcel, options());
  } catch (error) {
    if (!isBatched(parcel.commands[0]) || !hasCode(error, "stale", "wrong-phase", "key-reused")) throw error;
    // Another tab, or this one before a reload, may have sent some of these moves in a batch of another length.
    const { events } = await client.match(id).events({ ...options(), after: parcel.after });
    const changes = events.filter(({ status }) => status === "move" || status === "undo");
    const [first, ...rest] = parcel.commands;
    // That very batch is known by its key, whatever the game's schema has made of its moves.
    const shorter = { ...parcel, commands: [first, ...rest.slice(0, changes.length - 1)] } satisfies Parcel;
    if (changes.length > 0 && changes.length <= rest.length) {
      const repeat = await post(id, shorter, options()).catch((again: unknown) => {
        if (!isRefusal(again)) throw again;
      });
      if (repeat) return repeat;
    }
    const newest = storedOf(parcel, changes).at(-1);
    if (!newest) throw error;
    return { events: events.filter(({ number }) => number <= newest.number) };
  }
}

/** The records that a batch's moves became, for as many of them as the log has. */
function storedOf({ commands }: Parcel, changes: MatchRecord[]): MatchRecord[] {
  const other = commands.filter(isBatched).findIndex(({ move }, index) => {
    const record = changes[index];
    return record?.status !== "move" || !isPartOf(move, record.payload.move);
  });
  return changes.slice(0, other < 0 ? commands.length : other);
}

/** The server stores a move with its defaults filled in, and its fields in any order. */
function isPartOf(sent: unknown, stored: unknown): boolean {
  if (!sent || !stored || typeof sent !== "object" || typeof stored !== "object") return sent === stored;
  if (Array.isArray(sent) && sent.length !== Object.keys(stored).length) return false;
  return Object.entries(sent).every(([key, value]) => isPartOf(value, Reflect.get(stored, key)));
}
