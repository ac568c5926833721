import * as z from "zod";
import { matchSchema } from "./match.ts";
import { count, handedOverSchema, seatNumber } from "./records.ts";

export const profileSchema = z
  .object({ id: z.uuid(), name: z.string(), kind: z.enum(["human", "bot"]) })
  .meta({ id: "Profile" });

const { id, type, phase, turn, deadline, result, players, seats, last, updated, rematch } = matchSchema.shape;

export const listedMatchSchema = z
  .object({
    id,
    type,
    player: seatNumber.describe("The profile's seat, or the seat that it is offered."),
    invited: z
      .boolean()
      .describe("True for a challenge or an offer of a rematch: `join` takes it, and `resign` declines."),
    awaited: z.boolean().describe("Whether it needs a setup, a move or an answer from the profile."),
    handedOver: handedOverSchema.describe("Set if the host has taken the seat from this profile."),
    phase,
    turn,
    deadline,
    result,
    players,
    league: z.uuid().nullable().describe("The league whose fixture it is."),
    labels: matchSchema.shape.labels.optional().describe("Only in a fixture: its entrants, by seat."),
    options: matchSchema.shape.options
      .optional()
      .describe("Left out if they are long, as a given position is."),
    clock: matchSchema.shape.clock.optional().describe("Only in a challenge."),
    ply: count.optional().describe("The moves in effect."),
    messages: count.optional().describe("How many have been written, if any."),
    seats,
    last,
    updated,
    rematch,
    rematchOf: z.uuid().optional().describe("Only in an offer of a rematch: the match that it follows."),
  })
  .meta({ id: "ListedMatch" });

export const matchListSchema = z.object({
  matches: z.array(listedMatchSchema),
  cursor: z.string().nullable().describe("Leads to the next page. Null on the last."),
});

export type Profile = z.infer<typeof profileSchema>;
export type ListedMatch = z.infer<typeof listedMatchSchema>;
export type MatchList = z.infer<typeof matchListSchema>;
