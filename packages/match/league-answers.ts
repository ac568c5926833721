import * as z from "zod";
import { LEAGUE_REASONS, SYSTEMS } from "./league-words.ts";
import { clockSchema, count, gameObject, handedOverSchema } from "./records.ts";
import { REASONS } from "./vocabulary.ts";

export const entrantNumber = z.int().min(1);

const team = z.string().nullable();
const place = z.int().min(1).describe("Equals share one.");

const entrantSchema = z
  .object({
    entrant: entrantNumber,
    name: z.string(),
    team,
    joined: z.boolean().describe("Whoever hasn't joined by the start is left out."),
    withdrawn: z.boolean(),
    handedOver: handedOverSchema,
  })
  .meta({ id: "Entrant" });

const fixtureSchema = z
  .object({
    round: z.int().min(1),
    match: z.uuid().nullable().describe("Null for a bye, or if an entrant withdrew before the round."),
    entrants: z.array(entrantNumber).describe("By seat. A bye has one."),
    result: z
      .object({
        winner: entrantNumber.nullable().describe("An entrant, not a seat."),
        reason: z
          .enum([...REASONS, ...LEAGUE_REASONS])
          .describe(
            "The match's, or `forfeit` if the loser declined or cancelled it, `withdrawn`, `ruling` or `bye`.",
          ),
        note: z.string().optional().describe("A ruling's."),
        why: z.string().optional().describe("The match's, where its game made a timeout a tie."),
      })
      .nullable(),
  })
  .meta({ id: "Fixture" });

const standingSchema = z
  .object({
    place,
    entrant: entrantNumber,
    name: z.string(),
    team,
    points: z.number().describe("1 for a win or a bye, and a half for a tie."),
    tieBreak: z.number().describe("Buchholz in `swiss`, and otherwise Sonneborn–Berger."),
    played: count,
    won: count,
    tied: count,
    lost: count,
  })
  .meta({ id: "Standing" });

const summary = {
  id: z.uuid(),
  title: z.string(),
  type: z.string(),
  system: z.enum(SYSTEMS),
  phase: z.enum(["entering", "playing", "finished"]),
  round: count.describe("The newest round that is open, or 0."),
  rounds: count.describe("Before the start, how many there would be if everyone joined."),
  created: z.iso.datetime(),
};

const you = z.object({
  entrant: entrantNumber.nullable().describe("The entrant that the key plays for."),
  host: z.boolean().describe("Whether the host token came, or the key that made the league."),
});

export const leagueSchema = z
  .object({
    ...summary,
    options: gameObject,
    clock: clockSchema,
    legs: z.int(),
    atOnce: z.boolean(),
    signUp: z.boolean().describe("Whether it was made with a sign-up link."),
    last: count.describe("Rises with every change. Send it as `after` to poll."),
    entrants: z.array(entrantSchema),
    fixtures: z.array(fixtureSchema).describe("Of the rounds so far."),
    standings: z.array(standingSchema),
    teams: z.array(z.object({ place, team: z.string(), points: z.number() })),
    you: you.optional().describe("Only with a key or the host token."),
  })
  .meta({ id: "League" });

export const listedLeagueSchema = z
  .object({
    ...summary,
    entrant: you.shape.entrant,
    made: z.boolean().describe("Whether the profile made it, and so hosts it."),
    handedOver: handedOverSchema.describe(
      "Set if the host has handed this profile's entrant to someone else.",
    ),
  })
  .meta({ id: "ListedLeague" });

export const leagueListSchema = z.object({
  leagues: z.array(listedLeagueSchema),
  cursor: z.string().nullable().describe("Leads to the next page. Null on the last."),
});

export const leagueInviteSchema = z.object({
  invite: z.string().describe("Keep it for those whom it is meant for."),
  link: z.url(),
});

export const invitationsSchema = z.object({
  entrants: z.array(leagueInviteSchema.extend({ entrant: entrantNumber, name: z.string(), team })),
  signUp: leagueInviteSchema.optional().describe("Enters anyone who has it, until the start."),
});

export const leagueHostSchema = z.object({
  host: z.string().describe("Runs the league. Keep it secret."),
  hostLink: z.url(),
});

export const createdLeagueSchema = invitationsSchema.extend({
  league: leagueSchema,
  ...leagueHostSchema.shape,
});

export type League = z.infer<typeof leagueSchema>;
export type Entrant = z.infer<typeof entrantSchema>;
export type Fixture = z.infer<typeof fixtureSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type ListedLeague = z.infer<typeof listedLeagueSchema>;
export type LeagueList = z.infer<typeof leagueListSchema>;
export type LeagueInvite = z.infer<typeof leagueInviteSchema>;
export type Invitations = z.infer<typeof invitationsSchema>;
export type LeagueHost = z.infer<typeof leagueHostSchema>;
export type CreatedLeague = z.infer<typeof createdLeagueSchema>;
