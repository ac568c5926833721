import * as z from "zod";
import {
  clockSchema,
  count,
  gameObject,
  handedOverSchema,
  labelSchema,
  outcomeSchema,
  resultSchema,
  rewindSchema,
  seatNumber,
} from "./records.ts";
import { KINDS, PHASES, SEATS } from "./vocabulary.ts";

const seatList = z.array(seatNumber);
const date = z.iso.datetime();

const foldedSchema = z.object({
  id: z.uuid(),
  type: z.string(),
  format: z.int().describe("The version of its record format."),
  version: z.int().describe("The version of the game's rules."),
  edition: z.int().optional().describe("The edition of the referee's rules. 1 if it is left out."),
  options: gameObject,
  clock: clockSchema.nullable(),
  seed: z.string().optional().describe("Only with `openSeed`: the 32 bytes behind every draw, in hex."),
  creator: z.string(),
  created: date,
  updated: date.describe("The date of the newest record."),
  last: count.describe("The newest record's number."),
  lastChange: count.describe(
    "The number of the newest move, undo or leave, or 0. An `after` below it is stale.",
  ),
  phase: z.enum(PHASES),
  seats: z.array(z.enum(SEATS)).describe("As created, but for those that the host gave to a computer."),
  labels: z.array(labelSchema).describe("By seat: the name and kind that the creator gave it."),
  players: z
    .array(
      z.object({ player: seatNumber, name: z.string(), kind: z.enum(KINDS), handedOver: handedOverSchema }),
    )
    .describe("The seats taken."),
  vacant: seatList.describe("The seats not yet taken, and those that the host has reset."),
  challenged: seatList
    .optional()
    .describe("The seats whose challenges lapse at `deadline`, where the clock sets no time to join."),
  prepared: seatList.describe("The seats that have handed in a hidden setup."),
  turn: seatList.describe("The seats that must prepare or move now."),
  active: z
    .array(
      z.object({
        player: seatNumber,
        since: count.describe(
          "The record that gave it the turn. Other seats' moves since then make nothing stale.",
        ),
        deadline: date.nullable(),
      }),
    )
    .optional()
    .describe("In format 2: each seat that may move now, with its own clock."),
  left: seatList.optional().describe("In format 2: the seats that have left, in that order."),
  prepares: z.boolean().optional().describe("In format 2: whether each seat hands in a hidden setup."),
  first: seatNumber.optional().describe("Once play has opened: the seat that moved first."),
  ply: count.describe("The moves in effect."),
  state: gameObject.nullable().describe("The game's own, as the caller may see it. Null until play opens."),
  deadline: date.nullable().describe("The soonest, if several clocks are running."),
  reserves: z
    .array(z.number())
    .nullable()
    .describe("By seat: the seconds left in its reserve, as of its last move. Null if the clock has none."),
  unstarted: seatList
    .optional()
    .describe("With `secondsToStart`: the seats that have yet to prepare or move on the clock."),
  tieOffer: z
    .object({
      player: seatNumber.describe("Who offered."),
      awaiting: seatList.describe("The seats that have yet to agree."),
    })
    .nullable(),
  undoRequest: rewindSchema
    .extend({
      player: seatNumber.describe("Who asked."),
      number: count.describe("The request's record."),
      awaiting: seatList.describe("The seats that have yet to accept."),
    })
    .nullable(),
  rematch: z.uuid().nullable().describe("The match that follows this one."),
  rematchOf: z.uuid().nullable().describe("The match that this one follows."),
  league: z.uuid().optional().describe("Only in a fixture: its league."),
  ending: outcomeSchema
    .nullable()
    .describe("In format 1: how the game ended, for the moment until `finish` is written."),
  result: resultSchema.nullable(),
  counts: z.record(z.string(), count).describe("How many records of each status there are."),
});

export const matchSchema = foldedSchema
  .extend({
    moves: z
      .array(gameObject)
      .nullable()
      .describe(
        "Every legal move of the seat to move, or the caller's own if the game is private or seats move at once. Null in an `x-` match, and where the game can't list them.",
      ),
    descriptions: z
      .array(z.string())
      .optional()
      .describe("A few words for each of `moves`, if the game has them."),
    sides: z.array(z.string()).optional().describe("By seat, once play has opened, if the game names them."),
    text: z
      .string()
      .optional()
      .describe(
        "With `text=true`, once play has opened: the caller's view as plain lines, if the game draws one.",
      ),
    you: z
      .object({ player: count.describe("0 for the host."), setup: gameObject.optional() })
      .optional()
      .describe("Only with a token."),
  })
  .meta({ id: "Match" });

/** What the public records of a match fold to. */
export type Match = z.infer<typeof foldedSchema>;

/** A match as the API serves it. */
export type MatchView = z.infer<typeof matchSchema>;
