import * as z from "zod";
import type { EventsPage, MatchRecord, MatchView } from "../../match/index.ts";
import {
  awaitPage,
  awaitTurn,
  isAwaited,
  PAGE_BYTES,
  type Page,
  readerIn,
  readMatch,
  readPage,
  viewOf,
} from "../../referee/index.ts";
import { recheck } from "../http/call.ts";
import { holding, type Reply, route } from "../http/route.ts";
import type { Services } from "../http/services.ts";
import { waitSchema } from "./schemas.ts";
import { readingOf, wordedQuery } from "./worded.ts";

export const PAGE = { usual: 500, most: 1000, bytes: PAGE_BYTES } as const;

const POLL_MS = 2_000;
/** Two computers move once a poll, at a pace that can be followed. */
const EXHIBITION_MS = 700;
const FEW_RECORDS = 8;
const ENVELOPE_BYTES = 100;

export const getMatch = route({
  operationId: "getMatch",
  method: "get",
  path: "/matches/{id}",
  summary: "Read a match",
  description:
    "With `wait`, the answer is held until it is the caller's turn, an undo request or a tie offer needs the caller's answer, or the match has ended.",
  query: z.object({
    wait: waitSchema,
    after: z.coerce
      .number()
      .int()
      .min(0)
      .optional()
      .describe(
        "The `last` that you saw: only a later request or offer ends the wait. By default, the newest record.",
      ),
    ...wordedQuery.shape,
    text: z.stringbool().optional().describe("True adds `text`, if the game draws one."),
  }),
  async handle(call, services): Promise<Reply<MatchView>> {
    const { core, maxWait } = services;
    const { id, c } = call;
    const { wait, after } = call.query;
    const first = await readMatch(core, id);
    const player = await readerIn(core, first, call);
    const waiter = { player, after: after ?? first.match.last };
    const reading = readingOf(call, services);
    if (wait === 0 || maxWait === 0 || isAwaited(first, waiter))
      return { answer: viewOf(first, player, reading) };
    const latest = await holding(c, services, wait, (patience) => awaitTurn(core, first, waiter, patience));
    // The seat may have been reset meanwhile, or its key replaced.
    return { answer: viewOf(latest, await readerIn(core, latest, await recheck(call, services)), reading) };
  },
});

export const getEvents = route({
  operationId: "getEvents",
  method: "get",
  path: "/matches/{id}/events",
  summary: "Poll the log",
  description:
    "The records numbered above `after`, in order and without gaps, up to 1 MB. With `wait`, an empty answer is held until there is one.",
  query: z.object({
    after: z.coerce.number().int().min(0).default(0).describe("The newest record that you hold."),
    limit: z.coerce.number().int().min(1).max(PAGE.most).default(PAGE.usual),
    wait: waitSchema,
  }),
  refusals: ["ahead-of-log"],
  async handle({ id, query: { after, limit, wait }, c }, services): Promise<Reply<EventsPage>> {
    const { core, maxWait, limiter, addressOf } = services;
    const holds = wait > 0 && maxWait > 0;
    const read = (): Promise<Page> => readPage(core, id, after, limit);
    const behind = (core.matches.remembered(id)?.match.last ?? Number.POSITIVE_INFINITY) - after;
    const first = await (Math.min(behind, limit) <= FEW_RECORDS
      ? read()
      : limiter.longRead(addressOf(c), read));
    const page =
      holds && first.records.length === 0
        ? await holding(c, services, wait, (patience) => awaitPage(core, id, after, limit, first, patience))
        : first;
    const events = withinPageBytes(page.records);
    const more = page.more || events.length < page.records.length;
    const retryAfterMs = more ? 0 : advisedPause(page, holds, services);
    return { answer: { events, next: after + events.length, more, retryAfterMs } };
  },
});

function advisedPause({ due }: Page, holds: boolean, { core }: Services): number {
  if (due !== null && due <= core.now()) return EXHIBITION_MS;
  return holds && !core.matches.released ? 0 : POLL_MS;
}

/** The first records that fit a page. One always does. */
export function withinPageBytes(records: MatchRecord[]): MatchRecord[] {
  if (records.length < 2) return records;
  let bytes = ENVELOPE_BYTES;
  const overflow = records.findIndex((record) => {
    bytes += Buffer.byteLength(JSON.stringify(record)) + 1;
    return bytes > PAGE.bytes;
  });
  return overflow < 0 ? records : records.slice(0, overflow);
}
