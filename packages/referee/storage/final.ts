import { seenBy } from "../../games/helpers/play.ts";
import { MAX_ENTRY_BYTES } from "../../log/record.ts";
import { allSeats, type MatchRecord } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import { truePosition } from "../decide/truth.ts";
import type { Final, Secret } from "../secrets/vault.ts";

// The last position of a match, for when its game is no longer loaded.

/** Leaves room in the entry for the rest of its private part. */
const MOST_BYTES = MAX_ENTRY_BYTES - 4096;

/** What the records alone don't give. */
export function finalOf(current: MatchState): Final {
  const { match, game, vault } = current;
  const { state, reserves } = match;
  if (!vault.truth) return { state, reserves };
  if (!game.rules.view) return { reserves };
  return {
    views: allSeats(match).map((seat) => seenBy(game.rules, truePosition(current), seat).state),
    reserves,
  };
}

/** What to keep beside a `finish`, if there is room. */
export function finalNote(after: MatchState, record: MatchRecord): Secret {
  const final = record.status === "finish" && finalOf(after);
  return final && Buffer.byteLength(JSON.stringify([record, final])) <= MOST_BYTES ? { final } : {};
}

export function withFinal<State extends MatchState>(
  current: State,
  { views, state, reserves }: Final,
): State {
  const match = { ...current.match, state: state ?? current.match.state, reserves };
  return { ...current, match, vault: { ...current.vault, views } };
}
