import * as z from "zod";
import { RecordDamaged } from "../log/errors.ts";
import type { Entry } from "../log/record.ts";
import { clockSchema, count, gameObject, handedOverSchema, Refusal, resultSchema } from "../match/index.ts";
import { SYSTEM_NAMES } from "../match/systems/index.ts";
import { bindingSchema, NOT_A_MATCH, receiptSchema } from "../referee/index.ts";

export const LEAGUE_TYPE = `${NOT_A_MATCH}league`;

/**
 * A league keeps the rules of pairing and scoring that it was made under. Release 0.2 recorded none, which means 1.
 * In edition 1 teams are placed by points, all results count, and a bye adds nothing to Buchholz. Its Swiss is paired
 * down the list, withdraws nobody, and finishes early if every pairing left would be a repeat.
 */
export const LEAGUE_EDITION = 2;

const named = z.object({ name: z.string(), team: z.string().nullable() });
const entrant = z.int().min(1);
const receipt = receiptSchema.optional();
const onlyReceipt = z.object({ receipt });
const flag = z.literal(true).optional();
const kind = z.enum(["human", "bot"]);
const terms = z.object({
  title: z.string(),
  type: z.string(),
  options: gameObject,
  clock: clockSchema,
  system: z.enum(SYSTEM_NAMES),
  legs: count,
  rounds: count.nullable(),
  atOnce: z.boolean(),
});

export type Terms = z.infer<typeof terms>;

/** Each status of a league's log. Profiles and the hashes of credentials are in `secret` alone. */
const SCHEMAS = {
  create: z.object({
    payload: terms.extend({
      entrants: z.array(named),
      edition: z.int().optional(),
      previous: z.string().optional(),
    }),
    secret: z.object({
      seed: z.string(),
      host: z.string(),
      /** Who plays for the first entrants, who come from the season before. The rest have `invites`. */
      carried: z.array(z.object({ profile: bindingSchema, kind })).optional(),
      invites: z.array(z.string()),
      signUp: z.string().optional(),
      maker: z.string().optional(),
      /** The maker's, which release 0.2 didn't store. */
      generation: z.int().optional(),
      receipt,
    }),
  }),
  amend: z.object({ payload: terms.extend({ signUp: z.boolean() }), secret: onlyReceipt }),
  add: z.object({ payload: named.extend({ entrant }), secret: z.object({ invite: z.string(), receipt }) }),
  rename: z.object({ payload: named.extend({ entrant }), secret: onlyReceipt }),
  /** Where the entrant has a holder, it is a takeover. One `claimed` by the sign-up link keeps its own invitation, by which it may be `reclaimed`. */
  join: z.object({
    payload: named.extend({ entrant, kind, handedOver: handedOverSchema, claimed: flag, reclaimed: flag }),
    secret: z.object({ profile: bindingSchema, invite: z.string().optional(), receipt }),
  }),
  start: z.object({ payload: z.object({ rounds: count }), secret: onlyReceipt }),
  /** More fixtures. Those with no `round` are the next round. */
  pair: z.object({
    payload: z.object({
      fixtures: z.array(
        z.object({
          round: count.optional(),
          match: z.string().nullable(),
          entrants: z.array(entrant),
          repeat: flag,
        }),
      ),
    }),
    secret: onlyReceipt,
  }),
  /** The matches of the fixtures last paired exist. */
  open: z.object({ payload: z.object({}), secret: onlyReceipt }),
  /** How matches ended. A fixture is known by its index, and `absent` are the seats that were never taken in time. */
  results: z.object({
    payload: z.object({
      results: z.array(z.object({ fixture: count, result: resultSchema, absent: z.array(count).optional() })),
    }),
    secret: onlyReceipt,
  }),
  withdraw: z.object({ payload: z.object({ entrant, absent: flag }), secret: onlyReceipt }),
  /** Whoever had claimed the entrant has left it for its invitation. */
  release: z.object({ payload: z.object({ entrant }), secret: onlyReceipt }),
  reinstate: z.object({ payload: z.object({ entrant }), secret: onlyReceipt }),
  reset: z.object({ payload: z.object({ entrant }), secret: z.object({ invite: z.string(), receipt }) }),
  "host-reset": z.object({
    payload: z.object({}),
    secret: z.object({ host: z.string(), profile: bindingSchema.optional(), receipt }),
  }),
  /** A takeover has reached the entrant's matches. */
  reseated: z.object({ payload: z.object({ entrant }), secret: onlyReceipt }),
  /** `voids` are the fixtures that it no longer leads to. One that `reopens` a finished league leads to new ones. */
  ruling: z.object({
    payload: z.object({
      fixture: count,
      winner: entrant.nullable(),
      bothLose: flag,
      note: z.string(),
      voids: z.array(count).optional(),
      reopens: flag,
    }),
    secret: onlyReceipt,
  }),
  cancel: z.object({ payload: z.object({}), secret: onlyReceipt }),
  next: z.object({ payload: z.object({ league: z.string() }), secret: onlyReceipt }),
  finish: z.object({ payload: z.object({}), secret: onlyReceipt }),
};

type Status = keyof typeof SCHEMAS;

export type NewRecordOf<S extends Status> = { status: S } & z.infer<(typeof SCHEMAS)[S]>;
export type NewLeagueRecord = { [S in Status]: NewRecordOf<S> }[Status];
export type LeagueRecord = NewLeagueRecord & { id: string; number: number; date: string; nonce: string };

export function recordIn({
  record: { name, number, status, payload, date },
  secret,
  nonce,
}: Entry): LeagueRecord {
  if (!Object.hasOwn(SCHEMAS, status) || Number(payload.edition) > LEAGUE_EDITION)
    throw new Refusal("format-unsupported", "A later release wrote to this league. Upgrade Turnlog.");
  const parts = SCHEMAS[status as Status].safeParse({ payload, secret }).data;
  if (!parts || (status === "create") !== (number === 1))
    throw new RecordDamaged(name, number, `it isn't a league's ${status} record`);
  return { status, ...parts, id: name, number, date, nonce } as LeagueRecord;
}
