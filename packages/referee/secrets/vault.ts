import * as z from "zod";
import { gameObject, type MatchRecord, NO_SEAT } from "../../match/index.ts";

const KEYS_PER_SEAT = 16;

/** What a record's command looked like, to know a retry by. `key` and `request` are hashes. */
export const receiptSchema = z.object({ by: z.int(), key: z.string().optional(), request: z.string() });

/** A seat's profile, and how often that had been reset when the seat's token was issued. */
export const bindingSchema = z.object({ id: z.string(), generation: z.int() });

const seatSchema = z.object({
  token: z.string().optional(),
  invite: z.string().optional(),
  profile: bindingSchema.optional(),
  challenged: z.string().optional(),
});

/** What is stored beside a record and never served. Credentials are hashes. */
export const secretSchema = z.object({
  seed: z.string().optional(),
  host: z.string().optional(),
  seats: z.array(seatSchema).optional(),
  imported: z.boolean().optional(),
  token: z.string().optional(),
  invite: z.string().optional(),
  profile: bindingSchema.optional(),
  challenged: z.string().optional(),
  challengedAs: z.string().optional(),
  setup: gameObject.optional(),
  salt: z.string().optional(),
  plan: z.unknown().optional(),
  /** Beside an undo: the number of the first move that it takes back. No secret, but no part of the format. */
  undoneMove: z.int().optional(),
  receipt: receiptSchema.optional(),
  /** Beside a move that came in a batch: its index there. */
  part: z.int().optional(),
});

export type Secret = z.infer<typeof secretSchema>;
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
  /** The id of the profile whose key may take the seat. */
  challenged?: string | undefined;
  /** Its name in the league, where that took over a fixture whose label names someone else. */
  challengedAs?: string | undefined;
  /** The token that the seat's own reset replaced. It is good for nothing but repeating that reset. */
  retired?: { token: string | undefined; key: string | undefined } | undefined;
  hidden?: { setup: object; salt: string } | undefined;
  /** The profile that the host's reset took it from. If that takes it back, it may still be retrying a command. */
  displaced?: { profile: string; keys: UsedKey[] } | undefined;
  /** Reset by the host: whoever takes the seat isn't shown its setup. */
  blind?: boolean | undefined;
  /** Where each computer has its own. */
  plan?: unknown;
  keys: UsedKey[];
}

/** What the secrets of a match fold to. */
export interface Vault {
  seed: string;
  imported: boolean;
  /** By player: the host is at 0. */
  seats: SeatSecrets[];
  /** The keys of the create and of every join, which are kept for good. */
  seatingKeys: UsedKey[];
  /** The host's first token, once it has been replaced. The rematch's id derives from it. */
  firstHost?: string | undefined;
  /** The ply that the newest undo returned to, and a record at which the moves before it were in effect. */
  lastUndo?: { to: number; foundAt: number };
  /** The date of the record that set the running deadline. */
  clockStarted?: string;
  /** When to see whether time has run out, in epoch milliseconds: at the deadline, or at an earlier one that it replaced. */
  alarm?: number | undefined;
  /** The number of the record that made the latest offer of a tie. */
  tieOfferedAt?: number;
  /** The date of the `finish`. */
  finished?: string;
  /** From the latest hint or computer's move. */
  plan?: unknown;
  truth?: Truth;
}

export function openVault({ seed = "", host, seats = [], imported = false, receipt }: Secret): Vault {
  return {
    seed,
    imported,
    seats: [{ token: host }, ...seats].map((seat) => ({ ...seat, keys: [] })),
    seatingKeys: usedKeys(receipt, 1),
  };
}

export function evolveVault(before: Vault, record: MatchRecord, secret: Secret): Vault {
  const vault = { ...before, seats: [...before.seats] };
  const change = (player: number, changes: (seat: SeatSecrets) => Partial<SeatSecrets>): void => {
    const seat = vault.seats[player] ?? { keys: [] };
    vault.seats[player] = { ...seat, ...changes(seat) };
  };
  const { token, invite, profile, setup, salt, receipt } = secret;
  const keys = usedKeys(receipt, record.number);
  const reseatedBy = record.status === "reseat" ? record.payload.by : null;

  if (record.status === "join" || reseatedBy === "invitation") {
    if (token) {
      change(record.player, ({ displaced, keys: own }) => ({
        token,
        profile,
        challenged: undefined,
        displaced: undefined,
        keys: profile && displaced?.profile === profile.id ? displaced.keys : own,
      }));
    }
    return { ...vault, seatingKeys: [...vault.seatingKeys, ...keys] };
  }
  if (reseatedBy === "seat" && token) {
    if (record.player === NO_SEAT) vault.firstHost ??= vault.seats[NO_SEAT]?.token;
    change(record.player, (seat) => ({
      token,
      profile,
      retired: { token: seat.token, key: receipt?.key },
      // A profile's key still holds the seat, and may be retrying a command.
      keys: profile ? seat.keys : [],
    }));
  }
  if (reseatedBy === "host") {
    change(record.player, (seat) => ({
      token: undefined,
      profile: undefined,
      challenged: secret.challenged,
      challengedAs: secret.challengedAs,
      retired: undefined,
      invite,
      blind: !!seat.hidden,
      displaced: seat.profile ? { profile: seat.profile.id, keys: seat.keys } : seat.displaced,
      keys: [],
    }));
  }
  if (record.status === "adopt") change(record.player, () => ({ profile }));
  if (record.status === "finish") vault.finished = record.date;
  if (setup && salt) change(record.player, () => ({ hidden: { setup, salt } }));
  if (record.status === "undo")
    vault.lastUndo = { to: record.payload.to, foundAt: secret.undoneMove ?? record.number - 1 };
  if (keys.length > 0) {
    change(receipt?.by ?? NO_SEAT, (seat) => ({ keys: [...seat.keys, ...keys].slice(-KEYS_PER_SEAT) }));
  }
  return vault;
}

function usedKeys(receipt: Receipt | undefined, number: number): UsedKey[] {
  return receipt?.key ? [{ key: receipt.key, request: receipt.request, number }] : [];
}
