import { isNested } from "../verify/fault.ts";
import { badAt, type FileRow } from "./bad-file.ts";

/** More than a page of `events` takes, however it is indented. */
const LONGEST_OBJECT = 16_000_000;

/** Where the JSON starts, below any title, or -1. */
export function findJson(text: string): number {
  return text.search(/(^|\n)[ \t]*(\{|\[\s{0,1000}[{\]])/);
}

/**
 * Hands over each record of JSON Lines, of an array, or of answers from `events`, however they are indented. It
 * parses one object at a time, to name the line of a bad one and to stop there.
 */
export function readJsonRows(text: string, from: number, onRow: (row: FileRow) => void): void {
  let line = 1;
  let inArray = false;
  for (let at = 0, objectEnd = from; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === "\n") line++;
    if (at < objectEnd || character === "," || character.trim() === "") continue;
    if (character === "{") {
      objectEnd = endOfObject(text, at);
      readObject(text.slice(at, objectEnd), `line ${line}`, onRow);
    } else if (character === (inArray ? "]" : "[")) {
      inArray = !inArray;
    } else {
      throw badAt(`line ${line}`, "a record should start here, as a JSON object.");
    }
  }
  if (inArray) throw badAt(`line ${line}`, "the array isn't closed. The file may have been cut short.");
}

function readObject(json: string, place: string, onRow: (row: FileRow) => void): void {
  let object: Record<string, unknown>;
  try {
    object = JSON.parse(json);
  } catch {
    throw badAt(
      place,
      "the object that starts here isn't valid JSON. Check its quotes, commas and brackets.",
    );
  }
  if (typeof object.code === "string" && typeof object.detail === "string") {
    throw badAt(place, `this is an error from the server, not a record: ${object.detail.slice(0, 200)}`);
  }
  if (!Array.isArray(object.events)) {
    onRow({ place, cells: Object.entries(object) });
    return;
  }
  for (const [index, event] of object.events.entries()) {
    onRow({ place: `event ${index + 1} of ${place}`, cells: isNested(event) ? Object.entries(event) : [] });
  }
}

/** Just past the brace that closes the one at `start`, or as far as an object can go. */
function endOfObject(text: string, start: number): number {
  const most = Math.min(text.length, start + LONGEST_OBJECT);
  let depth = 0;
  let inString = false;
  for (let at = start; at < most; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === "\\" ? 1 : 0;
    else if (character === "{") depth++;
    else if (character === "}" && --depth === 0) return at + 1;
  }
  return most;
}
