import * as z from "zod";
import { LEVELS } from "../games/game.ts";
import { matchSchema } from "./match.ts";
import type { MatchRecord } from "./records.ts";
import { count, format2Schemas, gameObject, payloadSchemas, seatNumber } from "./records.ts";

// The answers that the routes give and the client types itself by.

const recordOfEachStatus = Object.entries(payloadSchemas).map(([status, payload]) =>
  z.object({
    type: z.string().describe("The game."),
    name: z.uuid().describe("The match's id."),
    number: z.int().min(1),
    status: z.literal(status),
    payload: status === "deal" || status === "move" ? z.union([payload, format2Schemas[status]]) : payload,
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

const messages = z.record(z.string(), z.string());

const labels = z.record(
  z.string(),
  z.object({ title: z.string(), description: z.string(), values: messages }).partial(),
);

const translationSchema = z
  .object({
    pitch: z.string(),
    manual: z.array(z.string()),
    caption: z.string(),
    options: labels,
    fields: labels,
    defaults: z
      .record(z.string(), z.unknown())
      .describe("The options that a form starts from in this language."),
    summary: z.string(),
    sides: messages,
    endings: messages,
    ranking: z.string(),
    score: z.string(),
    words: messages,
  })
  .partial();

export const gameInfoSchema = z
  .object({
    type: z.string(),
    version: z.int().describe("The version that new matches get."),
    language: z.string().describe("Of its words: the one asked for, or `en` if it has none in that."),
    title: z.string(),
    rules: z.string(),
    translation: translationSchema.describe("The rest of its words, for a page to show."),
    picture: z.string().optional().describe("An `<svg>`."),
    sides: z.boolean().describe("Whether its matches have `sides`."),
    exports: z.array(z.string()).describe("Its own formats, for `export?format=`."),
    openSeed: z.boolean().describe("Whether the site starts its solo matches with an open seed."),
    players: z.object({ min: z.int(), max: z.int() }),
    computer: z.boolean().describe("Whether it has computer seats."),
    levels: z.array(z.enum(LEVELS)).describe("The levels that its computer plays at."),
    hints: z.boolean(),
    private: z.boolean().describe("Whether each seat sees only its own view of the state."),
    leaving: z.boolean().describe("Whether the others may play on when a seat resigns or runs out of time."),
    revision: z
      .string()
      .optional()
      .describe("Only under `--watch`: the server's `revision` when it said this."),
    ranking: z
      .object({
        best: z.enum(["highest", "lowest"]),
        usual: z.array(gameObject).describe("The options of its usual tables."),
      })
      .nullable()
      .describe("Which score wins its high-score tables. Null if it has none."),
    board: z
      .string()
      .optional()
      .describe("The path, on this origin, of the module that draws its own board."),
    options: jsonSchema,
    setup: jsonSchema.optional(),
    move: jsonSchema,
    state: jsonSchema,
  })
  .meta({ id: "Game" });

export const serverInfoSchema = z.object({
  version: z.string(),
  revision: z
    .string()
    .optional()
    .describe("Only under `--watch`. It changes whenever the games are reloaded."),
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

export const positionSchema = z.object({
  ply: count,
  state: gameObject.nullable().describe("As the caller may see it."),
  turn: z.array(seatNumber).describe("The seats that were to move."),
});

export const historySchema = z.object({
  moves: z.array(
    z.object({
      ply: count.describe("The ply that it led to."),
      number: count.describe("Its record."),
      player: seatNumber,
      move: gameObject.optional().describe("Left out while it is sealed to the caller."),
      description: z.string().optional().describe("If the game describes its moves."),
    }),
  ),
});

export const planSchema = z.object({
  lines: z
    .array(z.array(gameObject))
    .describe("What is left of the plan. Each line is the other seat's move, your reply, and so on."),
});

export const lobbySchema = z.object({
  matches: z.array(matchSchema),
  cursor: z.string().nullable().describe("Leads to the next page. Null on the last."),
});

export type SeatLink = z.infer<typeof seatLinkSchema>;
export type GameInfo = z.infer<typeof gameInfoSchema>;
export type ServerInfo = z.infer<typeof serverInfoSchema>;
export type EventsPage = z.infer<typeof eventsPageSchema>;
export type EarlierPosition = z.infer<typeof positionSchema>;
export type PastMove = z.infer<typeof historySchema>["moves"][number];
