import type { Core } from "../../../core/index.ts";
import { keepsOthersWaiting, type MatchRecord, NO_SEAT, otherPeople } from "../../../match/index.ts";
import { awaitedMatches } from "../../../profiles/index.ts";
import type { Person, Referee } from "../../../referee/index.ts";
import {
  afterPlan,
  challengeTo,
  lossOf,
  profilesIn,
  type Snapshot,
  seatsOf,
} from "../../../referee/index.ts";
import { compose, messageOf } from "../compose.ts";
import { type Feed, nextStep, type Tell } from "../feed.ts";
import type { Notice, Reader } from "../notices.ts";
import { sharedRecordsAfter } from "../shared-reads.ts";
import type { Stored } from "../subscriptions.ts";
import { type Listener, listenersOf } from "./listeners.ts";
import { withinRation } from "./ration.ts";
import { cursorIn } from "./rows.ts";

const PAGE = 64;

/** What a match has to tell the subscriptions of its profiles. `bySeat` are the match's own that are in force. */
export async function feedsToProfiles(core: Core, snapshot: Snapshot, bySeat: Stored[]): Promise<Feed[]> {
  const listeners = await listenersOf(core, profilesIn(snapshot));
  return listeners.flatMap((listener) => feedOf(core, listener, snapshot, bySeat) ?? []);
}

function feedOf(core: Core, subscription: Listener, snapshot: Snapshot, bySeat: Stored[]): Feed | null {
  const { id, result, rematchOf } = snapshot.match;
  const { person, heedsFrom } = subscription;
  const seats = seatsOf(snapshot, person);
  const asked = result ? null : challengeTo(snapshot, person);
  // As a rule, the match before has told of a rematch.
  const offered = asked && rematchOf && !snapshot.vault.seats[asked]?.untold ? null : asked;
  const lost = lossToTell(snapshot, person);
  if (seats.length === 0 && offered === null && !lost) return null;

  const tell: Tell = async (notice, current) => {
    const isKnown = isToldBySeat(notice, current, bySeat) || isPlainToSee(notice, snapshot, current, seats);
    if (isKnown && notice.type !== "displaced") return null;
    const message = messageOf(notice, snapshot, current);
    const isSent = await withinRation(core, current, { notice, match: snapshot.match, ticket: message.id });
    if (!isSent) return null;
    const isPush = current.target.format === "push";
    const waiting = isPush
      ? (await awaitedMatches(core.store.side, current.match)).filter(keepsOthersWaiting)
      : null;
    return compose(core, current, { ...message, waiting: waiting?.length });
  };
  return {
    subscription,
    subject: id,
    cursor: cursorIn(subscription, id),
    async next(progress) {
      const from = await lastOldRecord(core, snapshot, progress.delivered, (record) =>
        pastAt(record, heedsFrom, seats, offered),
      );
      const reader: Reader = { seats, offered, lost, from };
      return nextStep(core, snapshot, reader, { ...progress, delivered: from }, tell);
    },
    again: async () =>
      feedOf(core, subscription, await afterPlan(core, await core.matches.require(id)), bySeat),
  };
}

/** A league tells of an entrant once, for all its fixtures. A host can reset a `me` seat only while it is their own. */
function lossToTell(snapshot: Snapshot, person: Person): Reader["lost"] {
  const { match, vault } = snapshot;
  const lost = lossOf(snapshot, person);
  if (!lost || match.league || match.seats[lost.player - 1] === "me") return undefined;
  return person.ids.includes(vault.seats[NO_SEAT]?.profile?.id ?? "") ? undefined : lost;
}

/** How much of the log a record puts in the past: all that came before the subscription, or before the seat was ours. */
function pastAt(record: MatchRecord, since: number, seats: number[], offered: number | null): number {
  const { status, number, player, date } = record;
  if (Date.parse(date) < since) return number;
  // A takeover in a league challenges anew.
  if (status === "reseat" && player === offered) return number - 1;
  if (!seats.includes(player)) return 0;
  // The last join may itself give the turn, to prepare.
  if (status === "join") return number - 1;
  return status === "adopt" || (status === "reseat" && record.payload.by === "invitation") ? number : 0;
}

/** It reads from the end, so a long match costs a new subscription one page. */
async function lastOldRecord(
  core: Referee,
  snapshot: Snapshot,
  delivered: number,
  oldUpTo: (record: MatchRecord) => number,
): Promise<number> {
  for (let end = snapshot.match.last; end > delivered; end -= PAGE) {
    let old = 0;
    for await (const record of sharedRecordsAfter(core, snapshot, Math.max(delivered, end - PAGE))) {
      old = Math.max(old, oldUpTo(record));
      if (record.number >= end) break;
    }
    if (old > 0) return old;
  }
  return delivered;
}

/** The seat's own subscription at the same address goes on as it did, with its own id and secret. */
function isToldBySeat({ type, player }: Notice, { target }: Stored, bySeat: Stored[]): boolean {
  return bySeat.some(
    (other) =>
      other.target.url === target.url &&
      (other.player === player || (other.player === NO_SEAT && type === "finished")),
  );
}

/** A person who plays alone or against the computer has just seen it happen, unless the clock did it. A bot needs it all. */
function isPlainToSee(
  { type, player }: Notice,
  { match }: Snapshot,
  { target }: Stored,
  seats: number[],
): boolean {
  if (target.format === "webhook" || type === "challenge" || type === "reminder") return false;
  const alone = otherPeople(match, player).every((seat) => seats.includes(seat));
  return alone && match.result?.reason !== "timeout";
}
