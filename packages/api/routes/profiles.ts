import * as z from "zod";
import { deleteProfile, mergeProfiles } from "../../core/index.ts";
import { eraseSubscriptions } from "../../follower/index.ts";
import {
  listedMatchSchema,
  makeProfileLink,
  matchListSchema,
  parseProfileLink,
  profileSchema,
  Refusal,
} from "../../match/index.ts";
import * as profiles from "../../profiles/index.ts";
import { adoptSeat } from "../../referee/index.ts";
import { noContent } from "../http/respond.ts";
import { type Call, holding, route } from "../http/route.ts";
import { kindSchema, nameSchema, noFields, SECRET_KEY, waitSchema } from "./schemas.ts";

export const keyAnswer = z.object({
  key: z.string().describe("Holds the profile and all its seats. Keep it secret."),
  link: z.url().describe("Brings the profile to another device."),
});

export function callerOf({ profile }: Call): profiles.StoredProfile {
  if (!profile) throw new Error("This route must require a profile's key.");
  return profile;
}

export const createProfile = route({
  operationId: "createProfile",
  method: "post",
  path: "/profiles",
  summary: "Make a profile",
  description: `A profile is one key for all your matches. ${SECRET_KEY}`,
  rate: "create",
  body: z.strictObject({ name: nameSchema, kind: kindSchema }),
  answer: keyAnswer.extend({ profile: profileSchema }),
  async handle({ body, key: idempotencyKey, c }, { core, originOf }) {
    const { profile, key, repeat } = await profiles.createProfile(core, body, idempotencyKey);
    const link = makeProfileLink({ server: originOf(c), key });
    return { answer: { profile: profiles.publicProfile(profile), key, link }, repeat };
  },
});

export const getProfile = route({
  operationId: "getProfile",
  method: "get",
  path: "/profiles/{profile}",
  summary: "Read a profile's name, to challenge it",
  description: "A profile that was merged into another leads to that one.",
  params: z.object({ profile: z.string().describe("The profile's id.") }),
  answer: profileSchema,
  refusals: ["not-found"],
  async handle({ params }, { core }) {
    const id = z.guid().safeParse(params.profile.toLowerCase()).data;
    const profile = id && (await profiles.findProfile(core, id));
    if (!profile) throw new Refusal("not-found", "There is no profile with this id here. Check the link.");
    return { answer: profiles.publicProfile(profile) };
  },
});

export const getMe = route({
  operationId: "getMe",
  method: "get",
  path: "/me",
  summary: "Read your profile",
  answer: profileSchema,
  handle: async (call) => ({ answer: profiles.publicProfile(callerOf(call)) }),
});

export const renameMe = route({
  operationId: "renameMe",
  method: "patch",
  path: "/me",
  summary: "Change your profile's name",
  description: "The seats that it already holds keep theirs. A body with no name changes nothing.",
  rate: "reset",
  body: z.strictObject({ name: nameSchema }),
  answer: profileSchema,
  refusals: ["limit-reached"],
  async handle(call, { core }) {
    const { name = callerOf(call).name } = call.body;
    return { answer: profiles.publicProfile(await profiles.renameProfile(core, call.token, name)) };
  },
});

export const deleteMe = route({
  operationId: "deleteMe",
  method: "delete",
  path: "/me",
  summary: "Delete your profile",
  description:
    "Its list and subscriptions go with it, its entrants withdraw and its challenges end. Its matches stay, with the tokens that were still good.",
  refusals: ["stale"],
  async handle(call, { core }) {
    await deleteProfile(core, callerOf(call).id, call.token);
    for (const id of callerOf(call).ids) await eraseSubscriptions(core.store.side, id);
    return noContent();
  },
});

export const resetMe = route({
  operationId: "resetMe",
  method: "post",
  path: "/me/reset",
  summary: "Replace your profile's key",
  description: `All its keys end at once, with its subscriptions and every seat's and host's token that was issued under them. The old key can only repeat this request. ${SECRET_KEY}`,
  rate: "reset",
  body: noFields,
  answer: keyAnswer,
  refusals: ["limit-reached"],
  async handle(call, { core, originOf }) {
    const { key, repeat } = await profiles.resetProfile(core, call.token, call.key);
    return { answer: { key, link: makeProfileLink({ server: originOf(call.c), key }) }, repeat };
  },
});

export const mergeMe = route({
  operationId: "mergeMe",
  method: "post",
  path: "/me/merge",
  summary: "Merge another profile into yours",
  description:
    "Yours gets its seats, challenges, leagues, hosting and subscriptions, and its id leads to yours. Its keys end, and can only repeat this request. Your list catches up in a moment.",
  rate: "reset",
  body: z.strictObject({ key: z.string().max(2048).describe("The other profile's key, or its whole link.") }),
  answer: profileSchema,
  refusals: ["seat-taken", "stale", "limit-reached"],
  async handle({ token, body }, { core }) {
    const { state, repeat } = await mergeProfiles(
      core,
      token,
      parseProfileLink(body.key)?.key ?? body.key.trim(),
    );
    return { answer: profiles.publicProfile(state), repeat };
  },
});

export const listMyMatches = route({
  operationId: "listMyMatches",
  method: "get",
  path: "/me/matches",
  summary: "List your matches",
  description: `Your turns come first, by deadline, then challenges, other unfinished matches, then finished ones, newest first. A page has up to ${profiles.LIST_PAGE}, and may lag the logs by a moment. With \`wait\`, an empty one is held until it has a match.`,
  query: z.object({
    turn: z.literal("mine").optional().describe("Only what needs a setup, a move or an answer from you."),
    wait: waitSchema,
    cursor: z.string().optional().describe("From the page before."),
  }),
  answer: matchListSchema,
  async handle(call, services) {
    const { core, maxWait } = services;
    const { turn, wait, cursor } = call.query;
    const [me, query] = [callerOf(call), { awaited: turn === "mine", cursor }];
    if (wait === 0 || maxWait === 0) return { answer: await profiles.readList(core, me, query) };
    const answer = await holding(call.c, services, wait, (patience) =>
      profiles.awaitList(core, call.token, me, query, patience),
    );
    return { answer };
  },
});

export const adopt = route({
  operationId: "adoptSeat",
  method: "post",
  path: "/me/matches",
  summary: "Add a seat that you hold to your profile",
  description:
    "Its token goes on working. The log shows that the seat was adopted, and not by whom. A seat of another profile is refused.",
  rate: "join",
  body: z.strictObject({
    match: z.guid().describe("The match's id."),
    token: z.string().max(256).describe("The seat's token."),
  }),
  answer: listedMatchSchema,
  refusals: ["not-found", "limit-reached", "game-unavailable", "format-unsupported", "record-damaged"],
  async handle(call, { core }) {
    const me = profiles.seatedAs(callerOf(call));
    const { snapshot, repeat } = await adoptSeat(core, call.body.match.toLowerCase(), call.body.token, me);
    const answer = profiles.listedMatchOf(snapshot, me);
    if (!answer) throw new Refusal("token-invalid", "The seat was reset just as it was adopted.");
    return { answer, repeat };
  },
});

export const PROFILE_ROUTES = [
  createProfile,
  getProfile,
  getMe,
  renameMe,
  deleteMe,
  resetMe,
  mergeMe,
  listMyMatches,
  adopt,
];
