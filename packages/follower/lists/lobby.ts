import type { Row } from "../../log/store.ts";
import { hashText } from "../../machine/index.ts";
import type { Match, MatchView } from "../../match/index.ts";
import { invalid, openSeats } from "../../match/index.ts";
import type { Referee } from "../../referee/index.ts";
import { passOver, viewOf } from "../../referee/index.ts";
import { dueRow, timeKey } from "../due.ts";
import type { Listed, Projection } from "./projection.ts";

export const LOBBY = "lobby";
export const LOBBY_PAGE = 20;

const LISTED_MS = 24 * 60 * 60 * 1000;
/** However many rows are stale, a request loads at most this many pages of matches. */
const MOST_READS = 3;
const KEY = /^\d{15}#[0-9a-f-]{36}$/;

export interface LobbyPage {
  matches: MatchView[];
  cursor: string | null;
}

/** An `x-` type may be in any script, and a partition is ASCII. */
function partitionOf(type: string | undefined): string {
  return type === undefined ? LOBBY : `${LOBBY}#${hashText(type).slice(0, 32)}`;
}

function isListed(match: Match, now: number): boolean {
  return openSeats(match).length > 0 && now < Date.parse(match.created) + LISTED_MS;
}

/** A row among all games, one among its own, and the due row that ends its day. */
function lobbyRows({ snapshot: { match }, now }: Listed): Row[] {
  if (!isListed(match, now)) return [];
  const created = Date.parse(match.created);
  const row = { key: `${timeKey(created)}#${match.id}`, value: { match: match.id } };
  return [
    dueRow(created + LISTED_MS, match.id, LOBBY),
    { partition: LOBBY, ...row },
    { partition: partitionOf(match.type), ...row },
  ];
}

export const lobby: Projection = {
  rowsOf: lobbyRows,
  owns: ({ partition }) => partition === LOBBY || partition.startsWith(`${LOBBY}#`),
  mayList: ({ seats }) => seats.includes("open"),
};

/** The matches that anyone may join, newest first. */
export async function readLobby(core: Referee, type?: string, cursor?: string): Promise<LobbyPage> {
  const now = core.now();
  const matches: MatchView[] = [];
  let before = cursor === undefined ? undefined : parseCursor(cursor);
  for (let read = 0; read < MOST_READS && matches.length < LOBBY_PAGE; read++) {
    const wanted = LOBBY_PAGE - matches.length;
    const range = { after: timeKey(now - LISTED_MS), ...(before && { before }), descending: true };
    // One row more tells whether another page follows.
    const rows = await core.store.side.list(partitionOf(type), {
      ...range,
      limit: wanted + 1,
      mayLag: true,
    });
    const views = await Promise.all(rows.slice(0, wanted).map((row) => viewIfOpen(core, row, now)));
    matches.push(...views.filter((view) => view !== null));
    if (rows.length <= wanted) return { matches, cursor: null };
    before = rows[wanted - 1]?.key;
  }
  return { matches, cursor: Buffer.from(before ?? "").toString("base64url") };
}

async function viewIfOpen({ matches }: Referee, { value }: Row, now: number): Promise<MatchView | null> {
  const snapshot = await matches.require(String(value.match)).catch(passOver);
  if (!snapshot || !isListed(snapshot.match, now)) return null;
  const { deadline } = snapshot.match;
  return deadline !== null && Date.parse(deadline) <= now ? null : viewOf(snapshot, null);
}

function parseCursor(cursor: string): string {
  const key = Buffer.from(cursor, "base64url").toString();
  if (KEY.test(key)) return key;
  throw invalid({ path: "cursor", message: "Send the `cursor` of the page before, or none for the first" });
}
