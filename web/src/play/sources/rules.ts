import { pause } from "../../../../packages/client/timing.ts";
import type { Position, Rules } from "../../../../packages/games/rules.ts";
import type { Line, Match, MatchRecord } from "../../../../packages/match/index.ts";
import { evolve, isComputer, positionAt, positionOf, replayMove } from "../../../../packages/match/index.ts";
import { findGame } from "../../games/list.ts";
import { MOVES_KEPT, type Session } from "../session.ts";
import type { Earlier, Source } from "./source.ts";

/** More records than this at once are a backlog, which nobody wants played out slowly. */
const LIVE_BATCH = 5;
const MOST_LISTED = 200;

/** Works every position out from the records. */
export function rulesSource(session: Session, rules: Rules, signal: AbortSignal): Source {
  /** The latest positions, so that an undo needs neither the history nor the network. */
  const seen = new Map<number, Position>();

  /** By the move that led there. The list of moves asks for a run of them each time that it is drawn. */
  const listed = new Map<MatchRecord | undefined, Position>();

  function replayed(line: Line, ply: number, match: Match): Position {
    const [previous, record] = [2, 1].map((back) => line.moves[ply - line.base.to - back]);
    if (!record) return positionAt(line, ply, match, rules);
    const before = listed.get(previous);
    const position =
      listed.get(record) ??
      (before ? replayMove(before, record.payload, rules) : positionAt(line, ply, match, rules));
    listed.delete(record);
    listed.set(record, position);
    if (listed.size > MOST_LISTED) listed.delete(listed.keys().next().value);
    return position;
  }

  function fold(records: MatchRecord[]): void {
    let match = session.match.peek();
    for (const record of records) {
      if (record.status === "move") seen.set(match.ply, positionOf(match)).delete(match.ply - MOVES_KEPT);
      match = evolve(match, record, rules);
    }
    session.reach(match, records, session.viewing.viewerOf(match));
    if (findGame(match.type)?.sides && records.some(({ status }) => status === "deal"))
      readSides().catch(() => {});
  }

  /** Their names are the server's, and no record has them. */
  async function readSides(): Promise<void> {
    session.sides.value = (await session.api.read({ signal, retryForMs: Number.POSITIVE_INFINITY })).sides;
  }

  return {
    async advance(fresh: MatchRecord[]): Promise<void> {
      if (fresh.length === 0 || fresh.length > LIVE_BATCH) return fold(fresh);
      for (const record of fresh) {
        if (record.status === "move" && isComputer(session.match.peek(), record.player))
          await pause(session.pauseMs);
        fold([record]);
      }
    },
    earlier(ply: number): Earlier | null {
      const [line, match] = [session.line.value, session.match.value];
      const position = (ply < match.ply && seen.get(ply)) || (line && replayed(line, ply, match));
      return position && { position, turn: [position.turn] };
    },
    load: () => session.loadHistory(),
  };
}
