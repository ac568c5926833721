import * as z from "zod";
import { gameObject } from "../../match/index.ts";

/** What a record's command looked like, to know a retry by. `key` and `request` are hashes. */
export const receiptSchema = z.object({ by: z.int(), key: z.string().optional(), request: z.string() });

/** A seat's profile, and how often that had been reset when the seat's token was issued. */
export const bindingSchema = z.object({ id: z.string(), generation: z.int() });

const seatSchema = z.object({
  token: z.string().optional(),
  invite: z.string().optional(),
  profile: bindingSchema.optional(),
  challenged: z.string().optional(),
  keptFor: z.string().optional(),
  untold: z.boolean().optional(),
  handedOver: z.boolean().optional(),
});

/** Beside the `finish` of a game of one's own: what it takes the rules to work out, for when they are gone. */
const finalSchema = z.object({
  state: gameObject.nullable().optional(),
  /** By seat, in a private game. */
  views: z.array(gameObject.nullable()).optional(),
  reserves: z.array(z.number()).nullable(),
});

/** What is stored beside a record and never served. Credentials are hashes. */
export const secretSchema = z.object({
  seed: z.string().optional(),
  host: z.string().optional(),
  hostProfile: bindingSchema.optional(),
  challenger: z.string().optional(),
  seats: z.array(seatSchema).optional(),
  imported: z.boolean().optional(),
  token: z.string().optional(),
  invite: z.string().optional(),
  profile: bindingSchema.optional(),
  challenged: z.string().optional(),
  challengedAs: z.string().optional(),
  adopted: z.boolean().optional(),
  /** Beside a host's reset: the profile that loses the seat. */
  displaced: z.string().optional(),
  /** Beside the taking of a seat: whether it is by the person who had it before. */
  returns: z.boolean().optional(),
  setup: gameObject.optional(),
  salt: z.string().optional(),
  plan: z.unknown().optional(),
  /** Beside an undo: the number of the first move that it takes back. No secret, but no part of the format. */
  undoneMove: z.int().optional(),
  receipt: receiptSchema.optional(),
  /** Beside a change of position in a game of one's own: a hash of the position, to tell if its rules change. */
  position: z.string().optional(),
  final: finalSchema.optional(),
  /** Beside a planned reply that is dated well before it was written: when that was, in epoch milliseconds. */
  writtenAt: z.number().optional(),
  /** Beside a move that came in a batch: its index there. */
  part: z.int().optional(),
});

export type Secret = z.infer<typeof secretSchema>;
export type Final = z.infer<typeof finalSchema>;
export type Binding = z.infer<typeof bindingSchema>;
export type Receipt = z.infer<typeof receiptSchema>;

export interface UsedKey {
  key: string;
  request: string;
  /** The record that the request stored. */
  number: number;
}

/** The whole position of a match in format 2, of which its records show a view. */
export interface Truth {
  state: object | null;
  turn: number;
  /** Set if it was reached by a seat's leaving. */
  leaving?: { reason: "resign" | "timeout"; by: number };
}

export interface SeatSecrets {
  token?: string | undefined;
  invite?: string | undefined;
  /** Whose key also holds the seat. */
  profile?: Binding | undefined;
  /** Whether the token held the seat before that profile did, and so can shake it off. */
  adopted?: boolean | undefined;
  /** The id of the profile whose key may take the seat. */
  challenged?: string | undefined;
  /** Its name in the league, where that took over a fixture whose label names someone else. */
  challengedAs?: string | undefined;
  /** The token that the seat's own reset replaced. It is good for nothing but repeating that reset. */
  retired?: { token: string | undefined; key: string | undefined } | undefined;
  hidden?: { setup: object; salt: string } | undefined;
  /** Whoever the host's reset took it from. If they take it back, they may still be retrying a command. */
  former?: { profile: string | undefined; keys: UsedKey[] } | undefined;
  /** In a rematch, until it is taken: the profile that had it in the match before. */
  keptFor?: string | undefined;
  /** Whether that profile had no seat in the offer that lapsed, and so doesn't hear of this one from it. */
  untold?: boolean | undefined;
  /** Whether it has passed to someone else, here or in an earlier match of the chain. */
  handedOver?: boolean | undefined;
  /** The record at which its holder took it. Earlier commands were someone else's. */
  since?: number | undefined;
  /** Reset by the host: whoever takes the seat isn't shown its setup. */
  blind?: boolean | undefined;
  /** Where each computer has its own. */
  plan?: unknown;
  keys: UsedKey[];
}

/** A profile that lost a seat to the host's reset, in the record `number`. */
export interface Displaced {
  profile: string;
  player: number;
  number: number;
}

/** Someone who left an open seat, in the record `number`. Their credentials are good for nothing but repeating that. */
interface Departed {
  token: string | undefined;
  profile: string | undefined;
  receipt: Receipt;
  number: number;
}

/** What the secrets of a match fold to. */
export interface Vault {
  seed: string;
  imported: boolean;
  /** By player: the host is at 0. */
  seats: SeatSecrets[];
  /** The keys of the create and of every join, which are kept for good. */
  seatingKeys: UsedKey[];
  displaced?: Displaced[];
  departed?: Departed[];
  /** Tells apart those who send challenges, and is too short to say who. */
  challenger?: string | undefined;
  /** The host's first token, once it has been replaced. The rematch's id derives from it. */
  firstHost?: string | undefined;
  /** The ply that the newest undo returned to, and a record at which the moves before it were in effect. */
  lastUndo?: { to: number; foundAt: number };
  /** The date of the record that set the running deadline, or that last gave an outage back. */
  clockStarted?: string | undefined;
  /** The same by seat, where each has a clock of its own. */
  seatClocks?: Record<number, string>;
  /** When to see whether time has run out, in epoch milliseconds: at the deadline, or at an earlier one that it replaced. */
  alarm?: number | undefined;
  /** From the date of a late planned reply until it was written. The other seat couldn't have moved meanwhile. */
  unseen?: { from: number; to: number };
  /** The number of the record that made the latest offer of a tie. */
  tieOfferedAt?: number;
  /** The date of the `finish`. */
  finished?: string;
  /** Set if the `finish` has the last position beside it. */
  hasFinal?: boolean;
  /** By seat: the last views of a private game that isn't loaded. */
  views?: Final["views"];
  /** From the latest hint or computer's move. */
  plan?: unknown;
  truth?: Truth;
}
