import * as z from "zod";
import { RecordDamaged } from "../log/errors.ts";
import type { Entry } from "../log/record.ts";
import {
  clockSchema,
  count,
  gameObject,
  handedOverSchema,
  Refusal,
  resultSchema,
  SYSTEMS,
} from "../match/index.ts";
import { bindingSchema, NOT_A_MATCH, receiptSchema } from "../referee/index.ts";

export const LEAGUE_TYPE = `${NOT_A_MATCH}league`;

const named = z.object({ name: z.string(), team: z.string().nullable() });
const entrant = z.int().min(1);
const receipt = receiptSchema.optional();
const onlyReceipt = z.object({ receipt });

/** Each status of a league's log. Profiles and the hashes of credentials are in `secret` alone. */
const SCHEMAS = {
  create: z.object({
    payload: z.object({
      title: z.string(),
      type: z.string(),
      options: gameObject,
      clock: clockSchema,
      system: z.enum(SYSTEMS),
      legs: count,
      rounds: count.nullable(),
      atOnce: z.boolean(),
      entrants: z.array(named),
    }),
    secret: z.object({
      seed: z.string(),
      host: z.string(),
      invites: z.array(z.string()),
      signUp: z.string().optional(),
      maker: z.string().optional(),
      /** The maker's, which release 0.2 didn't store. */
      generation: z.int().optional(),
      receipt,
    }),
  }),
  /** After the start, it is a takeover. */
  join: z.object({
    payload: named.extend({ entrant, kind: z.enum(["human", "bot"]), handedOver: handedOverSchema }),
    secret: z.object({ profile: bindingSchema, invite: z.string().optional(), receipt }),
  }),
  start: z.object({ payload: z.object({ rounds: count }), secret: onlyReceipt }),
  /** The next round. */
  pair: z.object({
    payload: z.object({
      fixtures: z.array(z.object({ match: z.string().nullable(), entrants: z.array(entrant) })),
    }),
    secret: onlyReceipt,
  }),
  /** The matches of the round last paired exist. */
  open: z.object({ payload: z.object({}), secret: onlyReceipt }),
  /** How matches ended. A fixture is known by its index. */
  results: z.object({
    payload: z.object({ results: z.array(z.object({ fixture: count, result: resultSchema })) }),
    secret: onlyReceipt,
  }),
  withdraw: z.object({ payload: z.object({ entrant }), secret: onlyReceipt }),
  reset: z.object({ payload: z.object({ entrant }), secret: z.object({ invite: z.string(), receipt }) }),
  "host-reset": z.object({
    payload: z.object({}),
    secret: z.object({ host: z.string(), profile: bindingSchema.optional(), receipt }),
  }),
  /** A takeover has reached the entrant's matches. */
  reseated: z.object({ payload: z.object({ entrant }), secret: onlyReceipt }),
  ruling: z.object({
    payload: z.object({ fixture: count, winner: entrant.nullable(), note: z.string() }),
    secret: onlyReceipt,
  }),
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
  if (!Object.hasOwn(SCHEMAS, status))
    throw new Refusal("format-unsupported", "A later release wrote to this league. Upgrade Turnlog.");
  const parts = SCHEMAS[status as Status].safeParse({ payload, secret }).data;
  if (!parts || (status === "create") !== (number === 1))
    throw new RecordDamaged(name, number, `it isn't a league's ${status} record`);
  return { status, ...parts, id: name, number, date, nonce } as LeagueRecord;
}
