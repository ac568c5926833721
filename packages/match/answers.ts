import * as z from "zod";
import { matchSchema } from "./match.ts";
import type { MatchRecord } from "./records.ts";
import { count, payloadSchemas, seatNumber } from "./records.ts";

// The answers that the routes give and the client types itself by.

const recordOfEachStatus = Object.entries(payloadSchemas).map(([status, payload]) =>
  z.object({
    type: z.string().describe("The game."),
    name: z.uuid().describe("The match's id."),
    number: z.int().min(1),
    status: z.literal(status),
    payload,
    player: count.describe("The seat, from 1. 0 is the referee."),
    date: z.iso.datetime(),
  }),
);

export const recordSchema = z.union(recordOfEachStatus).meta({ id: "MatchRecord" }) as z.ZodType<MatchRecord>;

export const seatLinkSchema = z.object({
  player: seatNumber,
  token: z.string().optional().describe("Holds the seat. Keep it secret."),
  invite: z.string().optional().describe("Gives the seat to whoever uses it first."),
  link: z.url().optional(),
});

const jsonSchema = z.record(z.string(), z.unknown()).describe("JSON Schema.");

export const gameInfoSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    rules: z.string(),
    players: z.object({ min: z.int(), max: z.int() }),
    computer: z.boolean().describe("Whether it has computer seats and hints."),
    ranking: z
      .object({ best: z.enum(["highest", "lowest"]) })
      .nullable()
      .describe("Which score wins its high-score tables. Null if it has none."),
    options: jsonSchema,
    setup: jsonSchema.optional(),
    move: jsonSchema,
    state: jsonSchema,
  })
  .meta({ id: "Game" });

export const serverInfoSchema = z.object({
  version: z.string(),
  maxWait: z.number().describe("The cap on `wait`, in seconds. At 0 no request is held."),
  limits: z.record(z.string(), z.number()),
  pushKey: z
    .string()
    .nullable()
    .describe("The application server key for browser push. Null while the store is unavailable."),
  mail: z.boolean().describe("Whether a profile can subscribe by mail."),
});

export const eventsPageSchema = z.object({
  events: z.array(recordSchema),
  next: count.describe("The `after` to send next."),
  more: z.boolean().describe("True if more records are stored: ask again at once."),
  retryAfterMs: count.describe("The pause that the server advises before the next poll."),
});

export const lobbySchema = z.object({
  matches: z.array(matchSchema),
  cursor: z.string().nullable().describe("Leads to the next page. Null on the last."),
});

export type SeatLink = z.infer<typeof seatLinkSchema>;
export type GameInfo = z.infer<typeof gameInfoSchema>;
export type ServerInfo = z.infer<typeof serverInfoSchema>;
export type EventsPage = z.infer<typeof eventsPageSchema>;
