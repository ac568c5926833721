import { effect } from "@preact/signals";
import { allSeats, type ListedMatch, samePerson } from "../../../packages/match/index.ts";
import { byUrgency, dropRemarksOn, forgotten, needsMe, type Summary } from "../saved/listing.ts";
import { copyOf, savedMatches, seatsHeld } from "../saved/matches.ts";
import { liveKey } from "../saved/profile.ts";
import { listed } from "./list.ts";

effect(() => dropRemarksOn(listed()));

/** The profile's matches and the others that this browser holds, with what needs the player first. */
export function yourMatches(): Summary[] {
  const inList = liveKey() ? listed() : [];
  const others = savedMatches(new Set(inList.map(({ id }) => id)));
  const shown = inList.map(summaryOf).filter((match) => {
    const at = forgotten.value[match.id];
    return !at || copyOf(match.id) || needsMe(match) || (match.awaited && match.last > at);
  });
  return byUrgency([...shown, ...others]);
}

/** The list may lag a match that was played here a moment ago. */
function summaryOf(match: ListedMatch): Summary {
  const copy = copyOf(match.id);
  const held =
    match.invited || match.handedOver
      ? []
      : allSeats(match).filter((seat) => samePerson(match, seat, match.player));
  if (copy && copy.last > match.last) {
    const handedOver = seatsHeld(match.id).length === 0 ? match.handedOver : undefined;
    return { ...copy, handedOver, held: match.invited ? [match.player] : held };
  }
  const vacant = allSeats(match).filter((seat) => !match.players.some(({ player }) => player === seat));
  return {
    ...copy,
    ...match,
    rematchOf: match.rematchOf ?? copy?.rematchOf ?? null,
    labels: match.labels ?? copy?.labels ?? [],
    vacant,
    held,
  };
}
