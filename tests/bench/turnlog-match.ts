import { randomUUID } from "node:crypto";
import type { Created, EventsPage, MoveAnswer } from "../../packages/client/types.ts";
import type { MatchList } from "../../packages/match/index.ts";
import { Connection } from "./connection.ts";

const MINIMAL = "Prefer: return=minimal\r\n";

export const HEAPS = Array(10).fill(99);
export const moveAt = (ply: number) => ({ heap: ply % HEAPS.length, take: 1 });

/** A Nim match that is ready to play, with a connection for each seat. */
export async function openMatch(port: number) {
  const lines = [new Connection(port), new Connection(port)];
  const body = { type: "nim", options: { heaps: HEAPS }, seats: ["me", "me"] };
  const { match, seats } = await lines[0].send<Created>("/matches", body);
  const headers = seats.map(({ token }) => `Authorization: Bearer ${token}\r\n${MINIMAL}`);
  const path = `/matches/${match.id}`;
  const move = (ply: number, query = "") =>
    lines[ply % 2].send<MoveAnswer>(
      `${path}/moves${query}`,
      { move: moveAt(ply), after: match.last + ply },
      headers[ply % 2],
    );
  /** The opponent's poll for the move at `ply`. */
  const events = (ply: number, query: string) =>
    lines[(ply + 1) % 2].send<EventsPage>(`${path}/events?after=${match.last + ply}${query}`);
  const poll = async (ply: number, query = "") => sees(ply, await events(ply, query));
  const sees = (ply: number, { events }: Pick<EventsPage, "events">) => {
    if (events[0]?.number !== match.last + ply + 1) throw new Error(`The opponent didn't see move ${ply}.`);
  };

  return {
    move,
    poll,
    async pollUntilSeen(ply: number) {
      for (let holds = 0; holds < 10; holds++) {
        const page = await events(ply, "&wait=20");
        if (page.events.length > 0) return sees(ply, page);
      }
      throw new Error(`Move ${ply} never came.`);
    },
    /** Each move's answer is held until the reply, which is how its sender sees that. */
    async playHeld(moves: number) {
      const seat = async (first: number) => {
        if (first === 1) await poll(0, "&wait=20");
        for (let ply = first; ply < moves; ply += 2) {
          if (ply + 1 < moves) sees(ply + 1, await move(ply, "?wait=20"));
          else await move(ply);
        }
      };
      await Promise.all([seat(0), seat(1)]);
    },
    async playPolled(moves: number) {
      for (let ply = 0; ply < moves; ply++) {
        await move(ply);
        await poll(ply);
      }
    },
    close() {
      for (const line of lines) line.close();
    },
  };
}

/** A Nim match between two new profiles on a clock, played with the site's requests. */
export async function openSiteMatch(port: number) {
  const lines = [new Connection(port), new Connection(port)];
  const headers = [];
  for (const name of ["Ann", "Bob"]) {
    const { key } = await lines[0].send<{ key: string }>("/profiles", { name });
    headers.push(`Authorization: Bearer ${key}\r\n`);
  }
  const body = { type: "nim", options: { heaps: HEAPS }, clock: { secondsPerMove: 3600 } };
  const { match, seats } = await lines[0].send<Created>("/matches", body, headers[0]);
  const path = `/matches/${match.id}`;
  const joined = await lines[1].send<Created>(`${path}/join`, { invite: seats[1].invite }, headers[1]);

  return {
    /** The site has Nim's rules. A seat that has none takes the `whole` match, with its legal moves, in each answer. */
    async play(moves: number, { whole = false } = {}) {
      const seat = async (first: number) => {
        const [line, bearer] = [lines[first], headers[first]];
        for (let ply = first; ply <= moves; ply += 2) {
          const after = joined.match.last + ply;
          const { matches } = await line.send<MatchList>("/me/matches?turn=mine&wait=20", undefined, bearer);
          if (matches[0]?.last !== after) throw new Error(`The list didn't show turn ${ply}.`);
          if (ply === moves) return;
          const key = `Idempotency-Key: ${randomUUID()}\r\n`;
          await line.send(
            `${path}/moves`,
            { move: moveAt(ply), after },
            bearer + key + (whole ? "" : MINIMAL),
          );
        }
      };
      await Promise.all([seat(0), seat(1)]);
    },
    close() {
      for (const line of lines) line.close();
    },
  };
}
