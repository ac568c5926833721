import { signal } from "@preact/signals";
import { pause } from "../../../../packages/client/timing.ts";
import type { EarlierPosition, Match, MatchRecord, MatchView } from "../../../../packages/match/index.ts";
import { isComputer, positionOf } from "../../../../packages/match/index.ts";
import { client } from "../../platform/api.ts";
import { secretsOf } from "../../saved/matches.ts";
import { readAs, readByKey } from "../open.ts";
import type { Session } from "../session.ts";
import type { Earlier, Source } from "./source.ts";

/** Enough for a round of computers at a full table. More is a backlog. */
const MOST_PLAYED_OUT = 12;
const POSITION_PATIENCE_MS = 1_500;
const REPLACING_MS = 200;

/**
 * Records only say that the match has changed. It is then read again as the viewer, and the page goes from one of the
 * viewer's views straight to the next.
 */
export function serverSource(session: Session, closed: AbortSignal): Source {
  const { id, viewing } = session;
  const fetched = signal<Record<string, EarlierPosition>>({});
  const keyOf = (ply: number): string => `${session.reader.value}:${session.match.value.counts.undo}:${ply}`;

  /** The match as of a record or later, as whoever should then be looking sees it. */
  async function read(last: number): Promise<[Match | MatchView, number | null]> {
    const [shown, { answered }] = [session.match.peek(), session];
    let match = answered && answered.last >= Math.max(last, shown.last) ? answered : shown;
    for (let asked: number | null | undefined; ; ) {
      const viewer = viewing.viewerOf(match);
      const whose = (match as MatchView).you?.player || null;
      // Only where seats have turns or views of their own does it matter who has read it.
      const isTheirs = !match.active || whose === viewer;
      if (isTheirs && match.last >= last && "moves" in match) return [match, viewer];
      if (asked !== viewer) {
        const theirs = await readAsSeat(viewer);
        if (theirs) [asked, match] = [viewer, theirs];
      }
      // A key has spoken for another of its seats, whose player hasn't asked to see.
      else if (!viewing.stopShowing()) return [match, whose];
    }
  }

  /** It gives nothing if the seat's credential is refused, and so has been forgotten or is being replaced. */
  async function readAsSeat(seat: number | null): Promise<MatchView | null | undefined> {
    const options = { signal: closed, retryForMs: Number.POSITIVE_INFINITY };
    if (!seat) return (await client.match(id).read(options)) as MatchView;
    const token = secretsOf(id).tokens[seat];
    const match = await (token ? readAs(id, token, options) : readByKey(id, options));
    if (match === undefined) await pause(REPLACING_MS, closed);
    if (match === null) session.tokenRefused.value = true;
    return match;
  }

  /** The match before each of the computer's replies, so that the eye can follow them. They are only a nicety. */
  async function stopsAmong(fresh: MatchRecord[]): Promise<MatchView[]> {
    const before = session.match.peek();
    const asides = fresh.findIndex(({ status }) => status !== "adopt" && status !== "message");
    const end = fresh.findIndex(({ status }, index) => index >= asides && status !== "move");
    const moves = fresh.slice(asides, end < 0 ? undefined : end);
    const replies = moves.slice(1).every(({ player }) => isComputer(before, player));
    if (
      !session.pauseMs ||
      !replies ||
      moves.length > MOST_PLAYED_OUT ||
      fresh[0]?.number !== before.last + 1
    )
      return [];
    const options = { signal: AbortSignal.timeout(POSITION_PATIENCE_MS), retryForMs: 0 };
    const positions = await Promise.all(
      moves.slice(1).map((_, index) => session.api.position(before.ply + index + 1, options)),
    ).catch(() => []);
    // No clock runs while the computer moves.
    const idle = { ...before, moves: [], deadline: null, ...(before.active && { active: [] }) };
    return positions.map((position, index) => {
      const last = before.last + asides + index + 1;
      return { ...idle, ...position, last, lastChange: last };
    });
  }

  return {
    async advance(fresh: MatchRecord[]): Promise<void> {
      const last = fresh.at(-1)?.number ?? session.match.peek().last;
      const [[match, viewer], stops] = await Promise.all([read(last), stopsAmong(fresh)]);
      let rest = fresh;
      for (const stop of stops) {
        session.reach(
          stop,
          rest.filter(({ number }) => number <= stop.last),
          session.viewer.peek(),
        );
        rest = rest.filter(({ number }) => number > stop.last);
        await pause(session.pauseMs);
      }
      session.reach(match, rest, viewer);
    },
    earlier(ply: number): Earlier | null {
      const found = fetched.value[keyOf(ply)];
      return found ? { position: positionOf({ ...session.match.value, ...found }), turn: found.turn } : null;
    },
    async load(ply: number, signal?: AbortSignal): Promise<void> {
      const key = keyOf(ply);
      const position = await session.api.position(ply, { signal });
      fetched.value = { ...fetched.value, [key]: position };
    },
  };
}
