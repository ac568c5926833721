import { isRecordNumber } from "../../log/codec.ts";
import { type JsonObject, type LogRecord, MAX_NUMBER } from "../../log/record.ts";
import { type Field, RUSSIAN_FIELDS, RUSSIAN_STATUSES } from "../../match/index.ts";
import { isNested, quote } from "../verify/fault.ts";
import { BadFile, badAt, type FileRow } from "./bad-file.ts";
import { type Moment, parseDate } from "./dates.ts";

/** A record as one row gives it. Its date may still depend on the row before. */
export interface Reading extends Omit<LogRecord, "date">, Moment {}

const LONGEST_NAME = 64;
/** Spreadsheets and 1C group the digits of a number, and may add a fraction of zeros. */
const WHOLE_NUMBER = /^\+?(\d{1,3}(?:[\s,.'’]\d{3})|\d+)(?:[.,]0+)?$/;
const SCIENTIFIC = /^\d([.,]\d+)?e\+?\d\d?$/i;

export const fieldNamed = lookUpIn(RUSSIAN_FIELDS);
const statusNamed = lookUpIn(RUSSIAN_STATUSES);

export function readRow({ place, cells }: FileRow): Reading {
  try {
    const values = new Map<Field, unknown>();
    for (const [name, value] of cells) {
      const field = fieldNamed(name);
      if (!field) continue;
      if (values.has(field) && values.get(field) !== value) {
        throw new BadFile(`two columns give the ${field}, and they differ. Remove one.`);
      }
      values.set(field, value);
    }
    return readValues(values);
  } catch (error) {
    throw error instanceof BadFile ? badAt(place, error.message) : error;
  }
}

function readValues(values: Map<Field, unknown>): Reading {
  const text = (field: Field): string => {
    const value = values.get(field) ?? "";
    if (isNested(value)) throw new BadFile(`the ${field} should be text or a number.`);
    if (`${value}`.trim() === "") throw new BadFile(`there is no ${field} (${RUSSIAN_FIELDS[field]}).`);
    return `${value}`;
  };
  const number = wholeNumber(text("number"));
  if (!isRecordNumber(number)) {
    throw new BadFile(`the number is ${quote(text("number"))}, and should be from 1 to ${MAX_NUMBER}.`);
  }
  const status = text("status").trim();
  const reading = {
    type: typeOf(text("type")),
    name: text("name")
      .trim()
      .replace(/^\{(.*)\}$/, "$1")
      .toLowerCase(),
    number,
    status: statusNamed(status) ?? status,
    payload: payloadOf(values.get("payload") || text("payload")),
    // 1C writes zero as an empty cell.
    player: values.get("player") === "" ? 0 : wholeNumber(text("player")),
  };
  const { player } = reading;
  if (player === null)
    throw new BadFile(`the player is ${quote(text("player"))}, and should be a seat or 0.`);
  return { ...reading, player, ...parseDate(text("date").trim()) };
}

function typeOf(text: string): string {
  // The rest of an `x-` name is its players' own, spaces and capitals included.
  if (/^\s*x-/i.test(text)) return `x${text.trimStart().slice(1)}`;
  return `${wholeNumber(text) ?? text.trim().toLowerCase()}`;
}

function wholeNumber(text: string): number | null {
  const digits = WHOLE_NUMBER.exec(text.trim())?.[1];
  const scientific = SCIENTIFIC.test(text.trim()) && Number(text.replace(",", "."));
  if (Number.isSafeInteger(scientific)) return Number(scientific);
  return digits ? Number(digits.replace(/\D/g, "")) : null;
}

/** A store keeps a payload as JSON text, so a JSON file may have it either way. */
function payloadOf(value: unknown): JsonObject {
  let payload = value;
  try {
    if (typeof value === "string") payload = JSON.parse(value.trim());
  } catch {
    throw new BadFile(`the payload isn't valid JSON, or was cut short: ${quote(value)}`);
  }
  if (!isNested(payload) || Array.isArray(payload)) throw new BadFile("the payload should be a JSON object.");
  return payload;
}

/** Finds an English name by itself or its Russian, in any letter case and with any spacing. */
function lookUpIn<Name extends string>(russian: Record<Name, string>): (text: string) => Name | undefined {
  const fold = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  const names = new Map<string, Name>();
  for (const name of Object.keys(russian) as Name[]) {
    for (const spelling of [name, russian[name]]) names.set(spelling, name).set(fold(spelling), name);
  }
  return (text) => names.get(text) ?? (text.length > LONGEST_NAME ? undefined : names.get(fold(text)));
}
