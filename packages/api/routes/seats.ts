import * as z from "zod";
import { carrySubscriptions } from "../../follower/index.ts";
import { LEVELS } from "../../games/game.ts";
import type { MatchView } from "../../match/index.ts";
import {
  gameObject,
  makeLink,
  NO_SEAT,
  parseLink,
  SEATS,
  seatLinkSchema,
  seatNumber,
} from "../../match/index.ts";
import { challengerOf, checkChallenge, seatedAs } from "../../profiles/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import {
  checkInvitation,
  createMatch,
  declineRematch as decline,
  type FormerSeat,
  seatComputer as giveToComputer,
  joinMatch,
  rematch as joinRematch,
  resetSeat as reset,
  type Seated,
  standingIn,
  viewOf,
} from "../../referee/index.ts";
import { withoutNulls } from "../http/body.ts";
import { requireCreateKey } from "../http/keys.ts";
import { networkOf } from "../http/limiter.ts";
import { noContent } from "../http/respond.ts";
import { prefersMinimal, type Reply, route } from "../http/route.ts";
import type { Services } from "../http/services.ts";
import { commandAnswer, createdAnswer, seatedAnswer } from "./answers.ts";
import { newClockSchema } from "./clock.ts";
import { kindSchema, nameSchema, SECRET_KEY, typeSchema } from "./schemas.ts";
import { matchFor, readingOf, type WordedCall, wordedQuery } from "./worded.ts";

const seat = z.enum(SEATS);
const seatParams = z.object({ player: z.coerce.number().int().min(1) });

/** A repeat may return a token that has ended since, so the token decides what is shown. */
async function viewFor(
  call: WordedCall,
  services: Services,
  snapshot: Snapshot,
  token?: string,
): Promise<MatchView | undefined> {
  if (prefersMinimal(call.c)) return undefined;
  const [player = null] = token ? (await standingIn(services.core, snapshot, { token })).seats : [];
  return viewOf(snapshot, player, readingOf(call, services));
}

async function seated(
  call: WordedCall,
  services: Services,
  { player, token, snapshot, repeat, before }: Seated & { before?: FormerSeat | undefined },
): Promise<Reply<z.output<typeof seatedAnswer>>> {
  if (before)
    await carrySubscriptions(services.core, before, snapshot, token).finally(() =>
      services.onSubscribe?.(snapshot.match.id),
    );
  const link = makeLink({ server: services.originOf(call.c), id: snapshot.match.id, token });
  return { answer: { player, token, link, match: await viewFor(call, services, snapshot, token) }, repeat };
}

export const create = route({
  operationId: "createMatch",
  method: "post",
  path: "/matches",
  summary: "Create a match",
  description: `With a profile's key, your seats join that profile, and the key hosts the match. ${SECRET_KEY}`,
  rate: "create",
  query: wordedQuery,
  refusals: ["limit-reached"],
  body: z.strictObject({
    type: typeSchema,
    name: nameSchema,
    kind: kindSchema,
    options: gameObject.optional(),
    seats: z
      .array(
        z.union([
          seat,
          z.preprocess(
            withoutNulls,
            z.strictObject({
              seat,
              name: nameSchema,
              kind: kindSchema,
              profile: z
                .guid()
                .optional()
                .describe("With `invite`: challenges this profile, in place of an invitation."),
            }),
          ),
        ]),
      )
      .max(99)
      .optional()
      .describe("One entry a player. By default the game's fewest: `me`, then `invite`."),
    clock: newClockSchema.optional(),
    openSeed: z
      .boolean()
      .optional()
      .describe(
        "For a match with one seat: makes the seed public from the start, so that a client can make the draws itself. Such matches rank apart.",
      ),
  }),
  answer: createdAnswer,
  async handle(call, services) {
    const { core, originOf, addressOf } = services;
    const challenges = call.body.seats?.some((one) => typeof one !== "string" && one.profile);
    const sender = challenges && challengerOf(call.profile, networkOf(addressOf(call.c)));
    const creating = (): ReturnType<typeof createMatch> =>
      createMatch(core, call.body, call.key, {
        profile: call.profile && seatedAs(call.profile),
        ...(sender && {
          challenger: sender.mark,
          checkChallenge: (id, path) => checkChallenge(core, sender, id, path),
        }),
      });
    // One at a time, so that each counts those before it.
    const { snapshot, seats, host, repeat } = await (sender
      ? core.profiles.inTurn(sender.mark, creating)
      : creating());
    const { match } = snapshot;
    const linked = seats.map((credentials) => {
      const linkable =
        credentials.token || credentials.invite || match.seats[credentials.player - 1] === "open";
      return linkable
        ? { ...credentials, link: makeLink({ ...credentials, server: originOf(call.c), id: match.id }) }
        : credentials;
    });
    const own = seats.find(({ token }) => token)?.token;
    return { answer: { match: await viewFor(call, services, snapshot, own), seats: linked, host }, repeat };
  },
});

export const join = route({
  operationId: "join",
  method: "post",
  path: "/matches/{id}/join",
  summary: "Take a seat",
  description: `With \`invite\`, the seat that it names. Without, the one that your profile is offered by a challenge or a rematch, or else the first open one. ${SECRET_KEY}`,
  rate: "join",
  query: wordedQuery,
  body: z.strictObject({
    name: nameSchema,
    kind: kindSchema,
    invite: z.string().max(2048).optional().describe("The invitation's code, or its whole link."),
  }),
  answer: seatedAnswer,
  refusals: ["invite-invalid", "seat-taken", "wrong-phase"],
  async handle(call, services) {
    const given = call.body.invite?.trim() || undefined;
    const invite = given && (parseLink(given)?.invite ?? given);
    const joined = await joinMatch(
      services.core,
      call.id,
      { ...call.body, invite },
      {
        key: call.key,
        profile: call.profile && seatedAs(call.profile),
        checkOpenSeat: () => requireCreateKey(services, call.c),
      },
    );
    return seated(call, services, joined);
  },
});

export const getInvitation = route({
  operationId: "getInvitation",
  method: "get",
  path: "/matches/{id}/invitation",
  summary: "Check an invitation without using it",
  description: "Send the invitation's code as the bearer token. A refusal is the one that `join` would give.",
  answer: z.object({ player: seatNumber.describe("The seat that it would take.") }),
  refusals: ["invite-invalid", "seat-taken", "wrong-phase"],
  handle: async ({ id, token }, { core }) => ({
    answer: { player: await checkInvitation(core, id, token) },
  }),
});

export const rematch = route({
  operationId: "rematch",
  method: "post",
  path: "/matches/{id}/rematch",
  summary: "Join the rematch",
  description:
    "However many ask, there is one new match. A seat joins it, with its old token and its subscriptions, when its holder asks. A numbered `first` passes to the next seat, and so does a drawn one in a game with `sides` and no hidden setup. The offer lapses only with `secondsToJoin`. To offer again after it was cancelled, ask for a rematch of the cancelled match.",
  rate: "create",
  query: wordedQuery,
  body: z.strictObject({ name: nameSchema.describe("By default, the one that the seat had.") }),
  answer: seatedAnswer,
  refusals: ["wrong-phase", "seat-taken", "limit-reached"],
  async handle(call, services) {
    return seated(call, services, await joinRematch(services.core, call.id, call, call.body.name));
  },
});

export const declineRematch = route({
  operationId: "declineRematch",
  method: "delete",
  path: "/matches/{id}/rematch",
  summary: "Decline the rematch",
  description:
    "Cancels the match that `rematch` names, for a seat that hasn't joined it. It also succeeds if that offer has already lapsed.",
  rate: "join",
  refusals: ["wrong-phase", "seat-taken"],
  async handle(call, { core }) {
    await decline(core, call.id, call);
    return noContent();
  },
});

export const seatComputer = route({
  operationId: "seatComputer",
  method: "post",
  path: "/matches/{id}/seats/{player}/computer",
  summary: "Give an empty seat to a computer",
  description:
    "For the host, while nobody has taken the seat. Its invitation or challenge ends. Not in a rematch.",
  params: seatParams,
  rate: "join",
  query: wordedQuery,
  body: z.strictObject({
    level: z.enum(LEVELS).optional().describe("By default `medium`, if the game has it."),
  }),
  answer: commandAnswer,
  refusals: ["seat-taken", "wrong-phase", "limit-reached"],
  async handle(call, services) {
    const { event, snapshot, repeat } = await giveToComputer(services.core, call.id, call, {
      ...call.params,
      ...call.body,
    });
    return { answer: { event, match: matchFor(call, services, snapshot, NO_SEAT) }, repeat };
  },
});

const resetBody = z.strictObject({
  chain: z
    .boolean()
    .optional()
    .describe(
      "Does the same, with the same new link, in this match's rematches and the matches that it follows. True by default.",
    ),
});

export const resetSeat = route({
  operationId: "resetSeat",
  method: "post",
  path: "/matches/{id}/seats/{player}/reset",
  summary: "Replace a leaked or lost link",
  description: `The seat's holder gets a new token, and the host a new invitation. A host who plays can't reset a seat that someone else has taken. The old credentials and subscriptions end. ${SECRET_KEY}`,
  params: seatParams,
  rate: "reset",
  body: resetBody,
  answer: seatLinkSchema.required({ link: true }),
  refusals: ["wrong-phase", "limit-reached"],
  async handle(call, { core, originOf }) {
    const { repeat, ...credentials } = await reset(core, call.id, call, { ...call.params, ...call.body });
    return {
      answer: { ...credentials, link: makeLink({ ...credentials, server: originOf(call.c), id: call.id }) },
      repeat,
    };
  },
});

export const resetHost = route({
  operationId: "resetHost",
  method: "post",
  path: "/matches/{id}/host/reset",
  summary: "Replace the host's link",
  description: `The old host token and its subscriptions end. ${SECRET_KEY}`,
  rate: "reset",
  body: resetBody,
  answer: z.object({ host: z.string().describe("The new host token."), link: z.url() }),
  refusals: ["limit-reached"],
  async handle(call, { core, originOf }) {
    const { repeat, token: host = "" } = await reset(core, call.id, call, {
      player: NO_SEAT,
      ...call.body,
    });
    return { answer: { host, link: makeLink({ server: originOf(call.c), id: call.id, host }) }, repeat };
  },
});
