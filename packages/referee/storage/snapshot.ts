import { RecordDamaged } from "../../log/errors.ts";
import { type Entry, type LogRecord, REMOVED } from "../../log/record.ts";
import {
  checkFormat,
  evolve,
  isKnownStatus,
  type Match,
  type MatchRecord,
  noSuchMatch,
  payloadSchemaOf,
} from "../../match/index.ts";
import { type Catalog, isOwn } from "../catalog.ts";
import { clocksAfter } from "../decide/forgive.ts";
import type { MatchState } from "../decide/match-state.ts";
import { moveIn, truePosition } from "../decide/truth.ts";
import { formatOf } from "../formats/table.ts";
import { evolveVault, noteOldHost, openVault } from "../secrets/evolve-vault.ts";
import { type Secret, secretSchema } from "../secrets/vault.ts";
import { parseShape } from "../shape.ts";
import { absentGame, isAbsent } from "./absent-game.ts";
import { agrees, RulesChanged } from "./agreement.ts";
import { withFinal } from "./final.ts";

/** What the `type` of a log starts with if it isn't a match's, as a profile's isn't. No game's can. */
export const NOT_A_MATCH = "turnlog:";

/** Enough for a command's answer to list what followed it without a read. */
const RECENT_RECORDS = 4;

/** A match as of one entry. It is never changed, only replaced. */
export interface Snapshot extends MatchState {
  /** That entry's nonce, to tell whether the store still holds the same log. */
  nonce: string;
  recent: MatchRecord[];
}

/** The seven public fields, picked one by one so that nothing else can ride along. */
export function publicRecord({ type, name, number, status, payload, player, date }: LogRecord): MatchRecord {
  if (status === REMOVED || type.startsWith(NOT_A_MATCH)) throw noSuchMatch();
  return { type, name, number, status, payload, player, date } as MatchRecord;
}

/** The game, or else what stands in for it. */
export function gameOf(catalog: Catalog, type: string, version: number): MatchState["game"] {
  return catalog.find(type, version) ?? absentGame(type, version, catalog.find(type)?.title);
}

export function firstSnapshot(
  game: MatchState["game"],
  record: MatchRecord,
  secret: Secret,
  nonce: string,
): Snapshot {
  const match = evolve(null, record, game.rules);
  // An imported match has no credentials, but still has seats.
  const vault = {
    ...openVault({ seats: match.seats.map(() => ({})), ...secret }),
    clockStarted: record.date,
  };
  return { game, match, vault, nonce, recent: [record] };
}

export function nextSnapshot(before: Snapshot, record: MatchRecord, secret: Secret, nonce: string): Snapshot {
  const match = evolve(before.match, record, before.game.rules);
  const folded = isAbsent(before.game) ? before.vault : formatOf(match).fold(before, record, secret);
  const vault = Object.assign(evolveVault(folded, record, secret), clocksAfter(before, match, record));
  if (record.status === "join" && secret.profile) noteOldHost(vault, match, record.player, secret.profile.id);
  if (secret.final) vault.hasFinal = true;
  if (match.clock) vault.alarm = alarmAfter(before, match, record);
  if (match.tieOffer && !before.match.tieOffer) vault.tieOfferedAt = record.number;
  return {
    game: before.game,
    match,
    vault,
    nonce,
    recent: [...before.recent.slice(1 - RECENT_RECORDS), record],
  };
}

/** An alarm stands for as long as no deadline comes before it. One that has rung was set again, at the deadline. */
function alarmAfter({ match, vault }: Snapshot, after: Match, { date }: MatchRecord): number | undefined {
  const [was, next] = [match, after].map(({ deadline }) => (deadline ? Date.parse(deadline) : undefined));
  const standing = vault.alarm && vault.alarm > Date.parse(date) ? vault.alarm : was;
  return next === undefined || (standing !== undefined && standing <= next) ? standing : next;
}

/** Folds an entry as it is stored. Unless it `isNew`, it may be damaged, from a later release or by other rules. */
export function foldStored(before: Snapshot | null, entry: Entry, catalog: Catalog, isNew = false): Snapshot {
  const record = publicRecord(entry.record);
  if (!before) checkFormat(entry.record.payload.format);
  const damaged = (cause: string): Error => new RecordDamaged(record.name, record.number, cause);
  const schema = isKnownStatus(record.status) && payloadSchemaOf(record.status, before?.match.format);
  if (schema && !schema.safeParse(record.payload).success) {
    throw damaged(`its payload isn't that of a ${record.status} record`);
  }
  const secret = secretSchema.safeParse(entry.secret).data;
  if (!secret) throw damaged("its private part can't be read");
  if (!before) {
    if (record.status !== "start" || !secret.seed) throw damaged("a log opens with `start` and its seed");
    return firstSnapshot(gameOf(catalog, record.type, record.payload.version), record, secret, entry.nonce);
  }
  const { game } = before;
  try {
    if (!isAbsent(game)) checkAgainstGame(before, record);
    const after = nextSnapshot(before, record, secret, entry.nonce);
    if (isOwn(game) && !isNew && !agrees(before, after, record, secret)) throw new Error("other rules");
    return isAbsent(game) && secret.final ? withFinal(after, secret.final) : after;
  } catch (error) {
    // Sound rules may refuse a damaged record, and edited rules a sound one. Nothing here can tell which.
    if (isOwn(game) && record.number === before.match.last + 1)
      throw new RulesChanged(before.match, record.number, error);
    // The error's words could quote a secret.
    throw damaged("it doesn't follow from the records before it");
  }
}

function checkAgainstGame(before: Snapshot, record: MatchRecord): void {
  const { match, game } = before;
  if ((record.status === "deal" && !game.rules.view) || record.status === "undo")
    parseShape(game.schemas.state, record.payload.state);
  if (record.status !== "move") return;
  const move = parseShape(game.schemas.move, moveIn(before, record));
  if (game.schemas.draw && record.payload.draw) parseShape(game.schemas.draw, record.payload.draw);
  const { player } = record;
  if (!match.turn.includes(player) || game.rules.illegalMove(truePosition(before, player), move))
    throw new Error("illegal move");
}

/** A status from a later release may have set something up that this one would trample. */
export function unknownStatus({ match }: MatchState): string | undefined {
  return Object.keys(match.counts).find((status) => !isKnownStatus(status));
}

/** The records after `after`, if the snapshot still holds them all. */
export function recentAfter({ recent, match }: Snapshot, after: number): MatchRecord[] | null {
  const wanted = match.last - after;
  return wanted >= 0 && wanted <= recent.length ? recent.slice(recent.length - wanted) : null;
}
