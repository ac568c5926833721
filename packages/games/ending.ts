import { speaker } from "../words/say.ts";
import type { Outcome } from "./rules.ts";
import type { Translation } from "./translation.ts";

/**
 * Why a match ended, in its game's words, or null if the game has none for it. `names` are by seat. `{loser}` is
 * everyone who didn't share first place, and in a tie both it and `{winner}` are empty.
 *
 * @example
 * endingWords({ ...info.translation, language: info.language }, match.result, ["Ann", "Bob"]);
 */
export function endingWords(
  { language, endings = {} }: { language: string; endings?: Translation["endings"] | undefined },
  { why, winner, places }: { [Field in keyof Outcome]?: Outcome[Field] | undefined },
  names: readonly string[],
): string | null {
  if (why === undefined || !Object.hasOwn(endings, why)) return null;
  const isFirst = (index: number): boolean => (places ? places[index] === 1 : winner === index + 1);
  const winners = names.filter((_, index) => isFirst(index));
  const losers = names.filter((_, index) => !isFirst(index));
  const isTie = !winner && (winners.length === 0 || losers.length === 0);
  const listed = (some: string[]): string => (isTie ? "" : new Intl.ListFormat(language).format(some));
  return speaker(language, endings)(why, { winner: listed(winners), loser: listed(losers) });
}
