import { Refusal } from "../refusal.ts";
import type { PublicFormat } from "./format.ts";
import { format1 } from "./format-1.ts";
import { format2 } from "./format-2.ts";

const FORMATS = { 1: format1, 2: format2 };

/** The newest record format that this release reads. A match is written in the oldest that its game allows. */
export const FORMAT: number = Object.keys(FORMATS).length;

/** Something for each record format. A format that is added above must be added to every such table to compile. */
export type ByFormat<Entry> = Record<keyof typeof FORMATS, Entry>;

/** Release 0.1 had one format, and its matches don't name it. */
type InFormat = { format?: number | undefined };

export function entryFor<Entry>(table: ByFormat<Entry>, { format = 1 }: InFormat): Entry {
  checkFormat(format);
  return table[format as keyof typeof FORMATS];
}

export function publicFormatOf(match: InFormat): PublicFormat {
  return entryFor(FORMATS, match);
}

export function checkFormat(format: unknown): void {
  if (typeof format !== "number" || format <= FORMAT) return;
  const detail = `This match is in record format ${format}, and this release reads up to ${FORMAT}. Upgrade Turnlog.`;
  throw new Refusal("format-unsupported", detail);
}
