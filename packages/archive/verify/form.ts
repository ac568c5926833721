import type { ZodType } from "zod";
import { type LogRecord, REMOVED } from "../../log/record.ts";
import {
  isKnownStatus,
  type Label,
  LIMITS,
  MATCH_ID,
  type MatchRecord,
  payloadSchemaOf,
} from "../../match/index.ts";
import { parseShape } from "../../referee/index.ts";
import type { AddedFields } from "./added.ts";
import { Fault, isNested, quote, requireSame } from "./fault.ts";

const STATUS = /^\p{L}[\p{L}\p{N}-]{0,19}$/u;
const MOST_SEATS = 99;
/** Far more than a request can bring in, and far less than overflows a stack. */
const DEEPEST = 4 * LIMITS.bodyDepth;

/**
 * Checks what a record must be wherever it stands: its place in the log, its fields and its payload's shape. Returns
 * it with only the payload fields that this release knows.
 */
export function checkForm(
  record: LogRecord,
  before: LogRecord | undefined,
  added: AddedFields,
  format?: number,
): MatchRecord {
  const { type, name, number, status, payload, player, date } = record;
  const due = (before?.number ?? 0) + 1;
  if (number !== due) throw new Fault(`It is missing: record ${quote(number)} stands in its place.`);
  if (before) requireSame({ type, name }, { type: before.type, name: before.name }, "");
  else checkId(name, "name");
  if (!STATUS.test(status) || status === REMOVED || status in Object.prototype) {
    throw new Fault(`${quote(status)} can't be a status.`);
  }
  if (!Number.isInteger(player) || player < 0 || player > MOST_SEATS) {
    throw new Fault(`\`player\` is ${quote(player)}, and should be from 0 to ${MOST_SEATS}.`);
  }
  if (!/^\d{4}-/.test(date) || new Date(date).toJSON() !== date) {
    throw new Fault(`${quote(date)} isn't a date in ISO 8601, in UTC with milliseconds.`);
  }
  if (before && date < before.date) {
    throw new Fault(`It is dated ${date}, before record ${before.number} (${before.date}).`, "mistimed");
  }
  if (!isNested(payload) || Array.isArray(payload)) throw new Fault("Its payload isn't a JSON object.");
  checkStorable(payload, 1);
  if (!isKnownStatus(status)) return record as MatchRecord;
  const schema = payloadSchemaOf(status, format);
  const known = { ...record, payload: added.strip(schema, payload, status) } as MatchRecord;
  checkExact(schema, known.payload, "payload");
  checkWords(known);
  return known;
}

/** The referee stores what a schema returns, so a stored value has nothing left to fill in or to drop. */
export function checkExact(schema: ZodType, value: unknown, path: string): void {
  requireSame(value, parseShape(schema, value, path), path);
}

export function checkId(id: string, path: string): void {
  if (MATCH_ID.test(id) && id === id.toLowerCase()) return;
  throw new Fault(`\`${path}\` is ${quote(id)}, and should be a match's id: a GUID in lower case.`);
}

function checkStorable(value: unknown, depth: number): void {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new Fault("Its payload holds a number too large to store.");
  }
  if (!isNested(value)) return;
  if (depth > DEEPEST) throw new Fault(`Its payload is nested more than ${DEEPEST} levels deep.`);
  if (Object.hasOwn(value, "__proto__")) throw new Fault("Its payload has a field named `__proto__`.");
  for (const inner of Object.values(value)) checkStorable(inner, depth + 1);
}

function checkWords({ status, payload }: MatchRecord): void {
  if (status === "start") [{ name: payload.creator }, ...payload.labels].forEach(checkName);
  if (status === "join" || status === "reseat") checkName(payload);
  if (status === "message" && [...payload.text].length > LIMITS.messageLength) {
    throw new Fault(`A message is at most ${LIMITS.messageLength} characters long.`);
  }
}

function checkName({ name = "" }: Label): void {
  if ([...name].length <= LIMITS.nameLength && !/\p{Cc}/u.test(name)) return;
  throw new Fault(`A name has at most ${LIMITS.nameLength} characters, and no control characters.`);
}
