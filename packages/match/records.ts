import * as z from "zod";
import { LEVELS } from "../games/game.ts";
import { onDemand } from "../games/helpers/on-demand.ts";
import type { LogRecord } from "../log/record.ts";
import { type ByFormat, entryFor } from "./formats/table.ts";
import { KINDS, LIMITS, REASONS, SEATS, WEEKDAYS } from "./vocabulary.ts";

export const THIRTY_DAYS = 30 * 24 * 60 * 60;

/** An object whose shape is the game's own. */
export const gameObject: z.ZodType<object> = z.record(z.string(), z.unknown());
export const seatNumber = z.int().min(1).max(99);
export const count = z.int().min(0);
export const seconds = z.int().min(1).max(THIRTY_DAYS);
const digest = z.string().regex(/^[0-9a-f]{64}$/);

const isoDate = z.iso.date();

const daysOffSchema = z
  .array(
    z
      .string()
      .refine(
        (day) => WEEKDAYS.includes(day) || isoDate.safeParse(day).success,
        "Give a weekday, such as sat, or a date, such as 2027-01-07",
      ),
  )
  .refine((days) => WEEKDAYS.some((day) => !days.includes(day)), "A week must have a day on")
  .refine(
    (days) => days.filter((day) => !WEEKDAYS.includes(day)).length <= LIMITS.datesOff,
    `Give at most ${LIMITS.datesOff} dates`,
  );

export const clockSchema = z
  .strictObject({
    secondsPerMove: seconds.describe("From the record that gave the turn."),
    secondsToJoin: seconds.optional().describe("From the start. Without it, a match waits for good."),
    secondsInReserve: seconds.optional().describe("Each seat's own store, spent only when a move runs over."),
    secondsToStart: seconds
      .optional()
      .describe("For each seat's first setup or move on the clock, if it is longer than `secondsPerMove`."),
    daysOff: daysOffSchema
      .optional()
      .describe("Weekdays, from `mon` to `sun`, and dates such as `2027-01-07`. No clock runs on them."),
    timeZone: z.string().max(64).optional().describe("The IANA zone in which days off begin and end."),
  })
  .refine(({ daysOff, timeZone }) => !daysOff || timeZone, {
    path: ["timeZone"],
    error: "Days off need a time zone, such as Europe/Berlin",
  })
  .meta({ id: "Clock" });

export const labelSchema = z.object({ name: z.string().optional(), kind: z.enum(KINDS).optional() });

export const handedOverSchema = z
  .literal(true)
  .optional()
  .describe("Set if the host has handed it to someone else.");

export const outcomeSchema = z.object({
  winner: seatNumber.nullable(),
  scores: z.array(z.number()).optional().describe("By seat."),
  places: z.array(seatNumber).optional().describe("By seat: 1 is best, and equals share a place."),
  why: z.string().optional().describe("The game's own code for why it ended, such as `checkmate`."),
});

export const resultSchema = outcomeSchema
  .extend({ reason: z.enum(REASONS), by: seatNumber.optional().describe("Who resigned or was late.") })
  .meta({ id: "Result" });

const setups = z
  .array(z.object({ setup: gameObject, salt: z.string().regex(/^[0-9a-f]{32}$/) }))
  .optional()
  .describe("By seat: each hidden setup, with the salt of its commitment.");

/** An earlier position, whole, so that returning to it needs no history. */
export const rewindSchema = z.object({
  to: count.describe("The ply to return to."),
  state: gameObject.nullable(),
  turn: seatNumber.describe("The seat to move there."),
});

/** What each record that changes the position carries in format 2, so that a client follows with no rules. */
const shown = {
  turn: z.array(seatNumber).describe("The seats that may now move. None if the game has ended."),
  state: gameObject.nullable().describe("What a watcher sees now."),
};

const reserve = z
  .number()
  .min(0)
  .max(THIRTY_DAYS)
  .optional()
  .describe("With days off: the seconds left in this seat's reserve.");

/** Zone data differs between machines, so with days off a record says what it did to the clocks. */
const timed = {
  deadline: z.iso.datetime().optional().describe("With days off: the match's deadline after this record."),
  deadlines: z
    .array(z.iso.datetime().nullable())
    .optional()
    .describe("With days off, where several seats may move: each one's, in the order of `turn`."),
};

/** The payload of each status. */
export const payloadSchemas = onDemand({
  start: () =>
    z.object({
      format: z.int().min(1).describe("The version of the record format."),
      version: z.int().min(1).describe("The version of the game's rules."),
      edition: z.int().min(1).optional().describe("The edition of the referee's rules. 1 if it is left out."),
      players: seatNumber.describe("How many seats there are."),
      creator: z.string(),
      options: gameObject.describe("With the defaults filled in."),
      seats: z.array(z.enum(SEATS)),
      labels: z.array(labelSchema).describe("By seat: the name and kind that the creator gave it."),
      clock: clockSchema.nullable(),
      commitment: digest.describe("SHA-256 of the seed."),
      seed: digest.optional().describe("In a match with an open seed, the 32 bytes behind every draw."),
      prepares: z.boolean().optional().describe("In format 2: whether each seat hands in a hidden setup."),
      rematchOf: z.string().optional().describe("The match that this one follows."),
      league: z.string().optional().describe("The league whose fixture it is."),
      challenge: z
        .object({ seats: z.array(seatNumber), seconds })
        .optional()
        .describe("The match is cancelled unless these seats are answered for within that time."),
      deadline: timed.deadline,
    }),
  join: () =>
    z.object({
      name: z.string(),
      kind: z.enum(KINDS),
      handedOver: handedOverSchema,
      deadline: timed.deadline,
    }),
  vacate: () => z.object({}),
  prepare: () => z.object({ commitment: digest.describe("SHA-256 of the salted setup."), reserve }),
  deal: () =>
    z.object({
      first: seatNumber,
      state: gameObject.nullable().describe("What play opens with, opening draws included."),
      setups,
      deadline: timed.deadline,
    }),
  move: () =>
    z.object({
      move: gameObject,
      draw: gameObject.optional().describe("The chance that followed the move."),
      next: seatNumber.optional().describe("In an `x-` match, the seat that the mover named."),
      finish: outcomeSchema
        .omit({ why: true })
        .optional()
        .describe("In an `x-` match, the ending that the mover declared."),
      deadline: timed.deadline,
      reserve,
    }),
  leave: () => z.object({ reason: z.enum(["resign", "timeout"]), ...shown, ...timed }),
  undo: () => rewindSchema.extend({ deadline: timed.deadline }),
  finish: () =>
    z.object({
      result: resultSchema,
      seed: digest.describe("The 32 bytes behind every draw."),
      declaredBy: seatNumber.optional().describe("In an `x-` match, the seat that ended it without a move."),
      setups,
    }),
  "undo-request": () => rewindSchema,
  "undo-answer": () => z.object({ accept: z.boolean() }),
  hint: () => z.object({ move: gameObject }),
  message: () => z.object({ text: z.string() }),
  extend: () =>
    z.object({
      seconds: z.int().min(1).describe("How far the running deadline moved."),
      by: z.enum(["seat", "host", "outage"]),
      seats: z
        .array(seatNumber)
        .optional()
        .describe("In format 2: whose clocks moved, if not all that were running."),
      ...timed,
    }),
  tie: () =>
    z.object({ accept: z.boolean().describe("True offers or accepts a tie, and false declines one.") }),
  reseat: () =>
    labelSchema.extend({
      by: z
        .enum(["seat", "host", "invitation"])
        .describe(
          "The holder took a new token (or, with `name` or `kind`, a new label), the host issued a new invitation, or someone used that invitation.",
        ),
      handedOver: handedOverSchema,
      level: z.enum(LEVELS).optional().describe("The host gave the empty seat to a computer of this level."),
    }),
  adopt: () => z.object({}),
  rematch: () => z.object({ match: z.string().describe("The new match's id.") }),
});

/** The payloads that differ in format 2. */
export const format2Schemas = onDemand({
  deal: () => z.object({ first: seatNumber, ...shown, setups, ...timed }),
  move: () =>
    z.object({
      move: gameObject.optional().describe("Unless it is sealed."),
      sealed: z
        .string()
        .regex(/^[A-Za-z0-9+/]+={0,2}$/)
        .optional()
        .describe("A concealed move, encrypted, in base64. The seed in `finish` opens it."),
      draw: gameObject.optional().describe("The chance that followed the move. Never in a private game."),
      ...shown,
      ...timed,
      reserve,
    }),
});

type Format1<S extends Status> = z.infer<(typeof payloadSchemas)[S]>;
/** Either format's payload, on which the other's fields can be looked for. */
type Either<One, Other> =
  | (One & { [Field in Exclude<keyof Other, keyof One>]?: undefined })
  | (Other & { [Field in Exclude<keyof One, keyof Other>]?: undefined });

export type Status = keyof typeof payloadSchemas;
export type Payload<S extends Status> = S extends keyof typeof format2Schemas
  ? Either<Format1<S>, z.infer<(typeof format2Schemas)[S]>>
  : Format1<S>;
export type RecordOf<S extends Status> = Omit<LogRecord, "status" | "payload"> & {
  status: S;
  payload: Payload<S>;
};

/** A record of a match. A later release may add statuses that change no position: skip those. */
export type MatchRecord = { [S in Status]: RecordOf<S> }[Status];

export type Clock = z.infer<typeof clockSchema>;
export type Label = z.infer<typeof labelSchema>;
/** Whoever takes a seat. */
export type Joiner = Label & Pick<Payload<"join">, "handedOver">;
export type Result = z.infer<typeof resultSchema>;
export type Rewind = z.infer<typeof rewindSchema>;

export function isKnownStatus(status: string): status is Status {
  return Object.hasOwn(payloadSchemas, status);
}

/** Apart from the formats' folds, since those run in browsers, which load no schemas. */
const OWN_SCHEMAS: ByFormat<Partial<Record<Status, z.ZodType>>> = { 1: {}, 2: format2Schemas };

export function payloadSchemaOf(status: Status, format: number | undefined): z.ZodType {
  return entryFor(OWN_SCHEMAS, { format })[status] ?? payloadSchemas[status];
}
