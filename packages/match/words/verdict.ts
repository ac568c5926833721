import type { SayIn } from "../../words/catalog.ts";
import type { Result } from "../records.ts";
import { firstPlaced, winnersOf } from "../seats.ts";
import type { Seated } from "./records.ts";

/** The seat that cancelled a match instead of joining it: a challenge, a fixture or a rematch. */
export function declinerOf({ players }: Seated, { reason, by }: Result): number | undefined {
  return reason === "cancelled" && !players.some(({ player }) => player === by) ? by : undefined;
}

/** A result as a headline, with no full stop. `you` is the reader's seat. */
export function verdictInWords(
  match: Seated & { league?: string | null | undefined },
  result: Result,
  nameOf: (seat: number) => string,
  say: SayIn<"wording">,
  you?: number,
): string {
  const { winner, reason, by, places } = result;
  const winners = winnersOf(result);
  const firsts = winners.length > 0 ? winners : firstPlaced(result);
  const [names, isFirst] = [firsts.map(nameOf), !!you && firsts.includes(you)];
  if (winners.length > 0) return isFirst ? say("youWon") : say("won", { names, count: names.length });
  // Whoever gave up has no part in the others' tie.
  if (firsts.length > 1) return isFirst ? say("agreed") : say("agreedBy", { names });
  if (!winner && places && places.length > 1) return say("agreed");
  if (result.why && match.seats.length === 2) return say("agreed");
  const decliner = declinerOf(match, result);
  if (decliner) return say("declined", { name: nameOf(decliner) });
  if (match.league && reason === "cancelled" && !by) return say("ruled");
  if (reason === "cancelled" || reason === "agreed") return say(reason);
  return match.seats.length > 1 ? say("won", { names: [], count: 0 }) : say("over");
}
