import type { MatchRecord } from "../../match/index.ts";
import { NO_SEAT, samePerson } from "../../match/index.ts";
import type { Referee, Snapshot } from "../../referee/index.ts";
import { finishOf } from "../../referee/index.ts";
import { shared, sharedRecordsAfter } from "./shared-reads.ts";
import { type Reminder, turnGivenAt } from "./turns.ts";

export const NEWS_TYPES = [
  "turn",
  "finished",
  "message",
  "undo-request",
  "tie-offer",
  "rematch",
  "challenge",
  "displaced",
] as const;

/** `record` is what brought it about, and with the type gives its stable id. */
export interface News {
  type: (typeof NEWS_TYPES)[number];
  record: MatchRecord;
  /** The seat addressed. */
  player: number;
}

/** One thing to tell a subscriber of a match. Only chats are greeted. */
export type Notice = News | Reminder | { type: "greeting"; player: number };

/** Whom a match's news is for. */
export interface Reader {
  /** One seat, 0 for the host, or all that a profile holds. */
  seats: number[];
  /** The seat that a profile is challenged to take. */
  offered?: number | null;
  /** The seat that the host took from a profile, and the record that did it. */
  lost?: { player: number; number: number } | undefined;
  /** The match's newest record when it began to listen. */
  from: number;
}

/** The earliest thing after the record `delivered` that a reader has yet to be told and that still holds. */
export async function nextNotice(
  core: Referee,
  snapshot: Snapshot,
  reader: Reader,
  delivered: number,
): Promise<News | null> {
  const { match } = snapshot;
  const { seats, from } = reader;
  const [first] = seats;
  if (delivered >= match.last || (first === NO_SEAT && !match.result)) return null;
  // A turn or a finish from before the subscription was made is told as of the record that it starts from.
  const turns = new Map<number, number>();
  for (const seat of match.turn.filter((seat) => seats.includes(seat)).reverse())
    turns.set(Math.max(from, await turnGivenAt(core, snapshot, seat)), seat);
  const finish = await shared(snapshot, "finish", () => finishOf(core, snapshot));
  const end = finish && Math.max(from, finish.number);
  for await (const record of sharedRecordsAfter(core, snapshot, delivered)) {
    const player = turns.get(record.number);
    if (player) return { type: "turn", record, player };
    if (record.number === end && first !== undefined) return { type: "finished", record, player: first };
    const news = record.number > from && first !== NO_SEAT && newsIn(record, snapshot, reader);
    if (news) return news;
  }
  return null;
}

function newsIn(
  record: MatchRecord,
  { match, vault }: Snapshot,
  { seats, offered, lost }: Reader,
): News | null {
  const { status, number } = record;
  const to = (type: News["type"], isFor: (seat: number) => boolean): News | null => {
    const player = seats.find(isFor);
    return player ? { type, record, player } : null;
  };
  if (lost?.number === number) return { type: "displaced", record, player: lost.player };
  if (offered && (status === "start" || (status === "reseat" && record.player === offered)))
    return { type: "challenge", record, player: offered };
  if (status === "message" || status === "rematch")
    return to(status, () => !seats.some((seat) => samePerson(match, record.player, seat)));
  const { undoRequest, tieOffer } = match;
  if (undoRequest?.number === number)
    return to("undo-request", (seat) => undoRequest.awaiting.includes(seat));
  if (tieOffer && vault.tieOfferedAt === number)
    return to("tie-offer", (seat) => tieOffer.awaiting.includes(seat));
  return null;
}
