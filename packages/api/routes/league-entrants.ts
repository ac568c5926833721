import * as z from "zod";
import * as leagues from "../../leagues/index.ts";
import { isBlank, LIMITS, makeLeagueLink } from "../../match/index.ts";
import { invitedEntrantSchema, leagueInviteSchema } from "../../match/league-answers.ts";
import { route } from "../http/route.ts";
import { changed, entrantParams, idOf, leagueAnswer, params, UNREADABLE } from "./league-call.ts";
import { lineSchema, nameSchema, noFields } from "./schemas.ts";

const name = lineSchema(LIMITS.nameLength);

export const newEntrantSchema = z.strictObject({ name, team: nameSchema });

const addEntrant = route({
  operationId: "addEntrant",
  method: "post",
  path: "/leagues/{league}/entrants",
  summary: "Invite another entrant",
  description:
    "Before the start, or in `swiss` until the finish. A late entrant has no points, and plays from the next round.",
  rate: "reset",
  params,
  body: newEntrantSchema,
  answer: invitedEntrantSchema,
  refusals: [...UNREADABLE, "wrong-phase", "limit-reached"],
  async handle(call, { core, originOf }) {
    const id = idOf(call);
    const { entrant, invite, ...added } = await leagues.addEntrant(core, id, call, call.body);
    const { answer, repeat } = changed(call, added);
    const link = makeLeagueLink({ server: originOf(call.c), id, invite });
    return { answer: { ...answer, entrant, invite, link }, repeat };
  },
});

const renameEntrant = route({
  operationId: "renameEntrant",
  method: "patch",
  path: "/leagues/{league}/entrants/{entrant}",
  summary: "Correct an entrant's name or team",
  description: "A team changes only before the start. Matches that have opened keep the name that they had.",
  rate: "reset",
  params: entrantParams,
  body: z.strictObject({
    name: name.optional(),
    team: z
      .union([
        z
          .string()
          .refine(isBlank)
          .overwrite(() => ""),
        name,
      ])
      .optional()
      .describe("An empty one takes the entrant out of its team."),
  }),
  answer: leagueAnswer,
  refusals: [...UNREADABLE, "wrong-phase", "limit-reached"],
  async handle(call, { core }) {
    return changed(call, await leagues.renameEntrant(core, idOf(call), call, call.params.entrant, call.body));
  },
});

const withdrawEntrant = route({
  operationId: "withdrawEntrant",
  method: "post",
  path: "/leagues/{league}/entrants/{entrant}/withdraw",
  summary: "Withdraw an entrant",
  description: "By the host, or the entrant's own key. Its unfinished fixtures are forfeited.",
  rate: "reset",
  params: entrantParams,
  body: noFields,
  answer: leagueAnswer,
  refusals: [...UNREADABLE, "wrong-phase"],
  async handle(call, { core }) {
    return changed(call, await leagues.withdrawEntrant(core, idOf(call), call, call.params.entrant));
  },
});

const reinstateEntrant = route({
  operationId: "reinstateEntrant",
  method: "post",
  path: "/leagues/{league}/entrants/{entrant}/reinstate",
  summary: "Undo a withdrawal",
  description:
    "It plays the rounds still to come. What it forfeited meanwhile stands, unless it is ruled on.",
  rate: "reset",
  params: entrantParams,
  body: noFields,
  answer: leagueAnswer,
  refusals: [...UNREADABLE, "wrong-phase", "seat-taken", "limit-reached"],
  async handle(call, { core }) {
    return changed(call, await leagues.reinstateEntrant(core, idOf(call), call, call.params.entrant));
  },
});

const resetEntrant = route({
  operationId: "resetEntrant",
  method: "post",
  path: "/leagues/{league}/entrants/{entrant}/reset",
  summary: "Reissue an entrant's invitation",
  description:
    "Any earlier one ends. Whoever uses the new one takes over the entrant and its unfinished matches.",
  rate: "reset",
  params: entrantParams,
  body: noFields,
  answer: leagueInviteSchema,
  refusals: [...UNREADABLE, "wrong-phase", "limit-reached"],
  async handle(call, { core, originOf }) {
    const id = idOf(call);
    const { invite, repeat } = await leagues.resetEntrant(core, id, call, call.params.entrant);
    return { answer: { invite, link: makeLeagueLink({ server: originOf(call.c), id, invite }) }, repeat };
  },
});

export const LEAGUE_ENTRANT_ROUTES = [
  addEntrant,
  renameEntrant,
  withdrawEntrant,
  reinstateEntrant,
  resetEntrant,
];
