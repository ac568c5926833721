import type { MatchClient, MoveOptions } from "../../../packages/client/match.ts";
import type { Rules } from "../../../packages/games/rules.ts";
import { evolve, type Match, type MatchRecord } from "../../../packages/match/index.ts";

export interface Known {
  match: Match;
  rules: Rules;
}

/** Makes a move, and works out the match in its answer. Listing and describing every reply is most of a server's work. */
export async function moveKnowing(
  { match: before, rules }: Known,
  api: MatchClient,
  move: object,
  options: MoveOptions,
): Promise<{ event: MatchRecord; events: MatchRecord[]; match: Match }> {
  const { event, events } = await api.move(move, { ...options, minimal: true });
  // A message may have come first, or this may be a repeat.
  const match =
    event.number === before.last + 1
      ? [event, ...events].reduce((match, record) => evolve(match, record, rules), before)
      : await api.read({ signal: options.signal, retryForMs: options.retryForMs });
  return { event, events, match };
}
