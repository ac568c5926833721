import { expect, onTestFinished } from "vitest";
import { type caller, remoteApi } from "../../../packages/api/testing/harness.ts";
import { type ServeOptions, serve } from "../../support/server.ts";

export type Api = ReturnType<typeof caller>;
export type Answer = Awaited<ReturnType<Api["request"]>>;

/** The built server, stopped when the test ends, and a caller for it. */
export async function serveForTest(options: ServeOptions) {
  const server = await serve(options);
  onTestFinished(() => server.stop());
  return { server, api: remoteApi(server.url) };
}

/** A match that never ends, with a tally of the moves that were acknowledged. */
export async function startTally(api: Api, padding?: string) {
  const match = await api.start({ type: "x-count" });
  const opening = await match.read();
  let after: number = opening.last;
  let [seat]: number[] = opening.turn;
  const acknowledged: unknown[] = [];
  return {
    ...match,
    acknowledged,
    /** Sends the next move. Until that is acknowledged, each call sends the very same request. */
    async step(through = api): Promise<Answer> {
      const move = { count: acknowledged.length, padding };
      const answer = await through.at(match.id, match.tokens).move(seat, move, { after });
      if (answer.status < 300) {
        acknowledged.push(answer.body.event);
        after = answer.body.event.number;
        seat = 3 - seat;
      }
      return answer;
    },
    /** The log has each acknowledged move once, as it was acknowledged, and no other. */
    async expectExactLog(through = api) {
      const log = await through.at(match.id, match.tokens).log();
      expect(log.map(({ number }) => number)).toEqual(Array.from({ length: after }, (_, index) => index + 1));
      expect(log.filter(({ status }) => status === "move")).toEqual(acknowledged);
    },
  };
}

export function expectUnavailable(answer: Answer) {
  expect([answer.status, answer.body.code]).toEqual([503, "store-unavailable"]);
  expect(Number(answer.headers.get("retry-after"))).toBeGreaterThan(0);
}
