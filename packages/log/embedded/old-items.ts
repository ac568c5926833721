import { isKey, isRecordNumber, parseObject } from "../codec.ts";
import { parseItem } from "../dynamo/item.ts";
import type { Item } from "../dynamo/table.ts";
import { RecordDamaged } from "../errors.ts";
import type { Pair } from "./database.ts";
import { entryKey, lastKey, rowKey } from "./keys.ts";

// Releases 0.1 and 0.2 kept DynamoDB items in dynalite's LevelDB, under the table, a hash and the item's two keys.
// A text is in hex. A number is a sign, its exponent plus 130 in hex, and its digits without the zeros at the end.
const LOG_ITEM = /^item-turnlog~[\da-f]{6}\/([\da-f]+)\/1([\da-f]{2})(\d+)\/$/;
const SIDE_ITEM = /^item-turnlog-side~[\da-f]{6}\/([\da-f]+)\/([\da-f]+)\/$/;
const EXPONENT_OF_ONE = 130;

/**
 * What the new database holds for one pair of the old. It goes by the key, which a damaged item still has. The old
 * database lists a log in order, so the number that is written last is its highest.
 */
export function convertPair([key, text]: Pair): Pair[] {
  const [, hexName, exponent = "", digits] = LOG_ITEM.exec(key) ?? [];
  if (hexName) {
    const name = fromHex(hexName);
    const number = Number(`0.${digits}e${Number.parseInt(exponent, 16) - EXPONENT_OF_ONE + 1}`);
    if (!isKey(name) || !isRecordNumber(number)) return [];
    return [
      [entryKey(name, number), entryText(text, name, number)],
      [lastKey(name), String(number)],
    ];
  }
  const [partition, row] = SIDE_ITEM.exec(key)?.slice(1).map(fromHex) ?? [];
  const value = itemOf(text).value?.S;
  return isKey(partition) && isKey(row) && typeof value === "string" ? [[rowKey(partition, row), value]] : [];
}

/** A damaged item is kept as it is. That is no entry either, and its bytes may help to mend it. */
function entryText(text: string, name: string, number: number): string {
  try {
    return JSON.stringify(parseItem(itemOf(text), name, number));
  } catch (error) {
    if (error instanceof RecordDamaged) return text;
    throw error;
  }
}

function itemOf(text: string): Item {
  return (parseObject(text) ?? {}) as Item;
}

function fromHex(hex: string): string {
  return Buffer.from(hex, "hex").toString();
}
