import { optionsInWords } from "../games/generic/in-words.ts";
import { findGame } from "../games/list.ts";

/** A few words on any game's options, without loading its board. */
export function describeOptions(type: string, options: object): string {
  return findGame(type)?.describeOptions(options) ?? optionsInWords(options);
}
