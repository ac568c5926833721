import * as z from "zod";
import { LEAGUE_REASONS } from "./league-words.ts";
import { clockSchema, count, gameObject, handedOverSchema } from "./records.ts";
import { SYSTEM_NAMES } from "./systems/index.ts";
import { REASONS } from "./vocabulary.ts";

export const entrantNumber = z.int().min(1);

const team = z.string().nullable();
const place = z.int().min(1).describe("Equals share one.");
const flag = z.literal(true).optional();

const entrantSchema = z
  .object({
    entrant: entrantNumber,
    name: z.string(),
    team,
    joined: z.boolean().describe("Whoever hasn't joined by the start is left out."),
    withdrawn: z.boolean(),
    absent: flag.describe("Set if the league withdrew it, for not taking its seat."),
    late: flag.describe("Set if it was invited after the start, and so can still join."),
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
        bothLose: flag.describe("Set if a ruling gives neither a point."),
        why: z.string().optional().describe("The match's, where its game made a timeout a tie."),
      })
      .nullable(),
    absent: z.array(entrantNumber).optional().describe("Those who lost by never taking their seat."),
    repeat: flag.describe("Set if a Swiss had no other way than a second meeting, or a second bye."),
  })
  .meta({ id: "Fixture" });

const standingSchema = z
  .object({
    place,
    entrant: entrantNumber,
    name: z.string(),
    team,
    points: z.number().describe("1 for a win or a bye, and a half for a tie."),
    tieBreak: z.number().describe("Buchholz in `swiss`, 0 in `knockout`, and otherwise Sonneborn–Berger."),
    played: count,
    won: count,
    tied: count,
    lost: count,
    annulled: flag.describe("Set if it left before playing half, so that its fixtures count for nobody."),
  })
  .meta({ id: "Standing" });

const summary = {
  id: z.uuid(),
  title: z.string(),
  type: z.string(),
  system: z.enum(SYSTEM_NAMES),
  phase: z.enum(["entering", "playing", "finished"]),
  cancelled: flag.describe("Set if its host ended it."),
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
    signUp: z.boolean().describe("Whether it has a sign-up link."),
    previous: z.uuid().optional().describe("The league whose next season it is."),
    next: z.uuid().optional().describe("Its next season, once there is one."),
    last: count.describe("Rises with every change. Send it as `after` to poll."),
    entrants: z.array(entrantSchema),
    fixtures: z.array(fixtureSchema).describe("Of the rounds so far."),
    standings: z.array(standingSchema),
    teams: z.array(
      z.object({
        place,
        team: z.string(),
        points: z.number(),
        played: count
          .optional()
          .describe("Places go by points a fixture. A league made in 0.2 has none, and goes by points."),
      }),
    ),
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
    rulings: z
      .array(fixtureSchema)
      .optional()
      .describe("Its entrant's fixtures that the host has decided, if any."),
  })
  .meta({ id: "ListedLeague" });

export const leagueListSchema = z.object({
  leagues: z.array(listedLeagueSchema),
  cursor: z.string().nullable().describe("Leads to the next page. Null on the last."),
});

export const runningFixtureSchema = z
  .object({
    match: z.uuid(),
    absent: z.array(entrantNumber).describe("Those who haven't taken their seat yet."),
    turn: z.array(entrantNumber).describe("Those who are to move or to prepare."),
    deadline: z.iso.datetime().nullable(),
  })
  .meta({ id: "RunningFixture" });

export const leagueInviteSchema = z.object({
  invite: z.string().describe("Keep it for those whom it is meant for."),
  link: z.url(),
});

export const invitedEntrantSchema = leagueInviteSchema.extend({
  entrant: entrantNumber,
  league: leagueSchema,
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
export type RunningFixture = z.infer<typeof runningFixtureSchema>;
export type InvitedEntrant = z.infer<typeof invitedEntrantSchema>;
