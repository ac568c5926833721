import type { LogRecord } from "../../log/record.ts";
import { checkFormat, evolve, NO_SEAT, seedCommitment } from "../../match/index.ts";
import type { Catalog, MatchState } from "../../referee/index.ts";
import { checkTerms, formatFor, formatOf, openVault } from "../../referee/index.ts";
import type { AddedFields } from "./added.ts";
import { Fault, quote, requireSame } from "./fault.ts";
import { checkExact, checkForm, checkId } from "./form.ts";
import { checkKind } from "./seating.ts";

/** The match that a first record starts, if a referee could have written it. */
export function openingState(
  first: LogRecord,
  catalog: Catalog,
  seed: string,
  added: AddedFields,
): MatchState {
  // Nothing else can be said of a record whose format is unknown.
  if (first.status === "start") checkFormat(first.payload?.format);
  const record = checkForm(first, undefined, added);
  if (record.status !== "start") throw new Fault(`A log opens with \`start\`, not ${quote(record.status)}.`);
  const { version, players, options, seats, labels, rematchOf, commitment, seed: openSeed } = record.payload;
  const game = catalog.find(record.type, version);
  if (!game) {
    throw new Fault(`Version ${version} of the game ${quote(record.type)} isn't loaded.`, "game-unavailable");
  }
  requireSame(record.player, NO_SEAT, "player");
  const format = formatFor(game.rules);
  requireSame(record.payload.format, format, "payload.format");
  const { prepares } = formatOf({ format }).start(game.rules, options);
  requireSame(record.payload.prepares, prepares, "payload.prepares");
  requireSame(players, seats.length, "payload.players");
  requireSame(labels.length, seats.length, "payload.labels.length");
  checkExact(game.schemas.options, options, "payload.options");
  checkTerms(game, options, seats, openSeed !== undefined);
  if (openSeed !== undefined && seedCommitment(openSeed) !== commitment)
    throw new Fault("Its seed doesn't match its commitment.");
  if (rematchOf !== undefined) checkId(rematchOf, "payload.rematchOf");
  if (record.payload.league !== undefined) checkId(record.payload.league, "payload.league");
  const match = evolve(null, record, game.rules);
  for (const [index, label] of labels.entries()) checkKind(match, index + 1, label);
  return { game, match, vault: openVault({ seed, seats: seats.map(() => ({})) }) };
}
