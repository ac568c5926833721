import * as z from "zod";
import { carrySubscriptions } from "../../follower/index.ts";
import type { MatchView } from "../../match/index.ts";
import {
  clockSchema,
  gameObject,
  hashText,
  makeLink,
  NO_SEAT,
  parseLink,
  SEATS,
  seatLinkSchema,
  seatNumber,
} from "../../match/index.ts";
import { checkChallenge, seatedAs } from "../../profiles/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import {
  checkInvitation,
  createMatch,
  joinMatch,
  rematch as joinRematch,
  resetSeat as reset,
  type Seated,
  seatOf,
  viewOf,
} from "../../referee/index.ts";
import { withoutNulls } from "../http/body.ts";
import { type Call, prefersMinimal, type Reply, route } from "../http/route.ts";
import type { Services } from "../http/services.ts";
import {
  createdAnswer,
  kindSchema,
  nameSchema,
  noFields,
  SECRET_KEY,
  seatedAnswer,
  typeSchema,
} from "./schemas.ts";

const seat = z.enum(SEATS);

/** A repeat may return a token that has since been reset, so the token decides what is shown. */
function viewFor({ c }: Call, snapshot: Snapshot, token: string | undefined): MatchView | undefined {
  return prefersMinimal(c) ? undefined : viewOf(snapshot, token ? seatOf(snapshot, hashText(token)) : null);
}

function seated(
  call: Call,
  { originOf }: Services,
  { player, token, snapshot, repeat }: Seated,
): Reply<z.output<typeof seatedAnswer>> {
  const link = makeLink({ server: originOf(call.c), id: snapshot.match.id, token });
  return { answer: { player, token, link, match: viewFor(call, snapshot, token) }, repeat };
}

export const create = route({
  operationId: "createMatch",
  method: "post",
  path: "/matches",
  summary: "Create a match",
  description: `With a profile's key, your seats join that profile. ${SECRET_KEY}`,
  token: "optional",
  profileKey: "only",
  guard: "create",
  rate: "create",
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
    clock: z.preprocess(withoutNulls, clockSchema).optional(),
    openSeed: z
      .boolean()
      .optional()
      .describe(
        "For a match with one seat: makes the seed public from the start, so that a client can make the draws itself. Such matches rank apart.",
      ),
  }),
  answer: createdAnswer,
  async handle(call, { core, originOf }) {
    const { snapshot, seats, host, repeat } = await createMatch(core, call.body, call.key, {
      profile: call.profile && seatedAs(call.profile),
      checkChallenge: (id, path) => checkChallenge(core, id, path),
    });
    const { match } = snapshot;
    const linked = seats.map((credentials) => {
      const linkable =
        credentials.token || credentials.invite || match.seats[credentials.player - 1] === "open";
      return linkable
        ? { ...credentials, link: makeLink({ ...credentials, server: originOf(call.c), id: match.id }) }
        : credentials;
    });
    const own = seats.find(({ token }) => token)?.token;
    return { answer: { match: viewFor(call, snapshot, own), seats: linked, host }, repeat };
  },
});

export const join = route({
  operationId: "join",
  method: "post",
  path: "/matches/{id}/join",
  summary: "Take a seat",
  description: `With \`invite\`, the seat that it names. Without, the one that your profile is challenged to, or else the first open one. ${SECRET_KEY}`,
  token: "optional",
  profileKey: "only",
  rate: "join",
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
    return seated(
      call,
      services,
      await joinMatch(
        services.core,
        call.id,
        { ...call.body, invite },
        call.key,
        call.profile && seatedAs(call.profile),
      ),
    );
  },
});

export const getInvitation = route({
  operationId: "getInvitation",
  method: "get",
  path: "/matches/{id}/invitation",
  summary: "Check an invitation without using it",
  description: "Send the invitation's code as the bearer token. A refusal is the one that `join` would give.",
  token: "required",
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
    "However many ask, there is one new match. A seat joins it, with its old token and its subscriptions, when its holder asks. To offer again after it was cancelled, ask for a rematch of the cancelled match.",
  token: "required",
  rate: "create",
  body: noFields,
  answer: seatedAnswer,
  refusals: ["wrong-phase", "seat-taken", "limit-reached"],
  async handle(call, services) {
    const { core, onSubscribe } = services;
    const joined = await joinRematch(core, call.id, call);
    await carrySubscriptions(core, joined.before, joined.snapshot, joined.token).finally(() =>
      onSubscribe?.(joined.snapshot.match.id),
    );
    return seated(call, services, joined);
  },
});

const resetBody = z.strictObject({
  chain: z
    .boolean()
    .optional()
    .describe(
      "Does the same, with the same new link, in this match's rematches and the matches that it follows.",
    ),
});

export const resetSeat = route({
  operationId: "resetSeat",
  method: "post",
  path: "/matches/{id}/seats/{player}/reset",
  summary: "Replace a leaked or lost link",
  description: `The seat's own token gets a new token, and the host token a new invitation. The old credentials and subscriptions end. ${SECRET_KEY}`,
  token: "required",
  params: z.object({ player: z.coerce.number().int().min(1) }),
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
  token: "required",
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
