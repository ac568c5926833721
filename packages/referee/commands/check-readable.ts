import type { ZodType } from "zod";
import { builtInGames } from "../../games/list.ts";
import { isWhy } from "../../games/outputs.ts";
import { MAX_ENTRY_BYTES } from "../../log/record.ts";
import {
  allSeats,
  LIMITS,
  type Match,
  type MatchRecord,
  outcomeSchema,
  withoutTimes,
} from "../../match/index.ts";
import type { Catalog } from "../catalog.ts";
import { deal } from "../decide/deal.ts";
import { recordFrom } from "../decide/new-record.ts";
import { opensWithSetups } from "../decide/opening.ts";
import { truePosition } from "../decide/truth.ts";
import { formatOf } from "../formats/table.ts";
import { GameFault, type Method } from "../game-fault.ts";
import { readersDiffer, viewOf } from "../reading/view.ts";
import type { Secret } from "../secrets/vault.ts";
import { digest } from "../storage/agreement.ts";
import { foldStored, nextSnapshot, type Snapshot } from "../storage/snapshot.ts";

const MOVES_BYTES = 4 * 1024 * 1024;

/** The method that makes the state which a record leads to. */
const MAKERS: Partial<Record<string, Method>> = { deal: "open", move: "apply", leave: "leave" };

/**
 * Refuses the newest record of `after` if a reader would, or if it leads where its game can't go on: to a state that
 * can't be shown, a seat that doesn't exist, or a deal that fails.
 */
export function checkReadable(
  catalog: Catalog,
  before: Snapshot | null,
  after: Snapshot,
  secret: Secret,
): void {
  const { game, match, nonce } = after;
  const record = after.recent.at(-1);
  // The built-in games pass the conformance check, and their moves are most of a server's work.
  const isBuiltIn = builtInGames.includes(game);
  if (!record || (record.status === "move" && isBuiltIn)) return;
  const maker = MAKERS[record.status];
  if (maker && !isBuiltIn && !game.freeform) checkPosition(after, maker);
  if (record.status === "finish" && !isOutcome(match.result, match)) throw new GameFault(game, "standing");
  let reread: Snapshot;
  try {
    const text = JSON.stringify(record);
    if (Buffer.byteLength(text) > MAX_ENTRY_BYTES && !game.freeform) throw new RangeError("too large");
    reread = foldStored(before, { record: JSON.parse(text), secret, nonce, due: null }, catalog, true);
  } catch (error) {
    const method = sourceOf(record);
    throw method
      ? new GameFault(game, method)
      : new Error("A new record can't be read back.", { cause: error });
  }
  // Every reader must arrive at the same position, or a later one would take the rules to have changed.
  const positionIn = ({ match, vault }: Snapshot): string => JSON.stringify([match.state, vault.truth]);
  const dealsAnew = (dealer: Snapshot): boolean =>
    digest(deal(dealer).payload) !== digest(withoutTimes(record).payload);
  if (
    maker &&
    (positionIn(reread) !== positionIn(after) || (before && maker === "open" && dealsAnew(before)))
  )
    throw new GameFault(game, maker, "unrepeatable");
  if (!isBuiltIn && !game.freeform) checkDeal(catalog, after);
}

/** A match that owed a deal which fails could be neither played nor cancelled, so it is tried as soon as it is known. */
function checkDeal(catalog: Catalog, snapshot: Snapshot): void {
  const { match, game, recent } = snapshot;
  const isKnown = opensWithSetups(game.rules, match.options)
    ? recent.at(-1)?.status === "prepare" && match.prepared.length === match.seats.length
    : match.last === 1;
  if (!isKnown) return;
  const record = recordFrom(match, deal(snapshot), 0);
  checkReadable(catalog, snapshot, nextSnapshot(snapshot, record, {}, ""), {});
}

function checkPosition(after: Snapshot, maker: Method): void {
  const { game, match } = after;
  const { rules, schemas } = game;
  const insist = (kept: unknown, method: Method): void => {
    if (!kept) throw new GameFault(game, method);
  };
  const [format, seats] = [formatOf(match), allSeats(match)];
  const { state, turn } = truePosition(after);
  insist(fits(state, format.stateBytes(rules), schemas.state), maker);
  insist(seats.includes(turn), "next");
  const result = format.result(after);
  insist(isOutcome(result, match), "outcome");
  insist(result || (match.turn.length > 0 && match.turn.every((seat) => seats.includes(seat))), "active");
  for (const seat of readersDiffer(rules) ? [null, ...seats] : [null]) {
    const { state: view, moves } = viewOf(after, seat);
    if (rules.view) insist(!Array.isArray(view) && fits(view, LIMITS.viewBytes, schemas.view), "view");
    insist(fits(moves, MOVES_BYTES), "moves");
  }
}

/** Whether a value is a JSON object or null that is small enough, and that its schema accepts as it will be read. */
function fits(value: unknown, mostBytes: number, schema?: ZodType): boolean {
  try {
    const text = JSON.stringify(value);
    if (typeof value !== "object" || Buffer.byteLength(text) > mostBytes) return false;
    return !schema || schema.safeParse(JSON.parse(text)).success;
  } catch {
    return false;
  }
}

function isOutcome(outcome: unknown, { seats }: Match): boolean {
  if (!outcome) return true;
  const { data } = outcomeSchema.safeParse(outcome);
  if (!data || !isWhy(data.why)) return false;
  return (data.winner ?? 0) <= seats.length && (data.places ?? seats).length === seats.length;
}

function sourceOf({ status, payload }: MatchRecord): Method | undefined {
  if (status === "move") return payload.draw ? "draw" : "schemas.move";
  const sources: Record<string, Method> = {
    start: "schemas.options",
    deal: "open",
    leave: "leave",
    undo: "apply",
    "undo-request": "apply",
    finish: "outcome",
  };
  return sources[status];
}
