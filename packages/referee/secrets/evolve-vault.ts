import type { Match, MatchRecord } from "../../match/index.ts";
import { NO_SEAT } from "../../match/index.ts";
import { UNRECORDED } from "../authority/fate.ts";
import type { Receipt, SeatSecrets, Secret, UsedKey, Vault } from "./vault.ts";

const KEYS_PER_SEAT = 16;
const MOST_DEPARTED = 16;

export function openVault(secret: Secret): Vault {
  const { seed = "", host, seats = [], imported = false, receipt, challenger } = secret;
  // Release 0.2 noted a match's maker only on the maker's seats.
  const maker = seats.find(({ profile }) => profile)?.profile;
  const profile = secret.hostProfile ?? (maker && { id: maker.id, generation: UNRECORDED });
  return {
    seed,
    imported,
    seats: [{ token: host, profile }, ...seats].map((seat) => ({ ...seat, keys: [] })),
    seatingKeys: usedKeys(receipt, 1),
    challenger,
  };
}

/** Release 0.2 didn't carry a maker into a rematch, so there it is whoever takes the creator's only seat. */
export function noteOldHost({ seats }: Vault, match: Match, player: number, id: string): void {
  const [host] = seats;
  const isCreators = match.seats.every((seat, index) => (seat === "me") === (index + 1 === player));
  if (host && !host.profile && match.rematchOf && !match.edition && isCreators && !seats[player]?.handedOver)
    seats[NO_SEAT] = { ...host, profile: { id, generation: UNRECORDED } };
}

export function evolveVault(before: Vault, record: MatchRecord, secret: Secret): Vault {
  const { status, player, payload, number } = record;
  const { setup, salt, receipt, displaced } = secret;
  const vault = { ...before, seats: [...before.seats] };
  const seat = vault.seats[player] ?? { keys: [] };
  const keys = usedKeys(receipt, number);
  const reseatedBy = status === "reseat" ? payload.by : null;

  if (status === "join" || reseatedBy === "invitation") {
    if (secret.token) vault.seats[player] = taken(seat, secret, record);
    return { ...vault, seatingKeys: [...vault.seatingKeys, ...keys] };
  }
  if (status === "vacate") {
    vault.seats[player] = { keys: [] };
    const departed = receipt ? [{ token: seat.token, profile: seat.profile?.id, receipt, number }] : [];
    return { ...vault, departed: [...(vault.departed ?? []), ...departed].slice(-MOST_DEPARTED) };
  }
  if (reseatedBy === "seat" && secret.token) {
    if (player === NO_SEAT) vault.firstHost ??= seat.token;
    vault.seats[player] = renewed(seat, secret, player);
  }
  if (reseatedBy === "host") vault.seats[player] = reissued(seat, secret);
  if (displaced) vault.displaced = [...(vault.displaced ?? []), { profile: displaced, player, number }];
  if (status === "adopt") vault.seats[player] = { ...seat, profile: secret.profile, adopted: true };
  if (secret.writtenAt) vault.unseen = { from: Date.parse(record.date), to: secret.writtenAt };
  if (status === "finish") vault.finished = record.date;
  if (setup && salt) vault.seats[player] = { ...seat, hidden: { setup, salt } };
  if (status === "undo") vault.lastUndo = { to: payload.to, foundAt: secret.undoneMove ?? number - 1 };
  if (receipt?.key) {
    const sender = vault.seats[receipt.by] ?? { keys: [] };
    vault.seats[receipt.by] = { ...sender, keys: [...sender.keys, ...keys].slice(-KEYS_PER_SEAT) };
  }
  return vault;
}

function taken(seat: SeatSecrets, secret: Secret, { number, payload }: MatchRecord): SeatSecrets {
  const { former, keptFor: _keptFor, challenged: _challenged, ...rest } = seat;
  const { token, profile, adopted, returns = !!profile && former?.profile === profile.id } = secret;
  const held = { ...rest, token, profile, adopted };
  if (returns) return { ...held, keys: former?.keys ?? seat.keys };
  return { ...held, since: number, handedOver: seat.handedOver || !!former || "handedOver" in payload };
}

/** By its own holder. */
function renewed(seat: SeatSecrets, secret: Secret, player: number): SeatSecrets {
  const profile = secret.profile ?? (player === NO_SEAT ? seat.profile : undefined);
  return {
    ...seat,
    token: secret.token,
    profile,
    adopted: undefined,
    retired: { token: seat.token, key: secret.receipt?.key },
    // A profile's key still holds the seat, and may be retrying a command.
    keys: profile ? seat.keys : [],
  };
}

/** By the host. */
function reissued(seat: SeatSecrets, { invite, challenged, challengedAs, displaced }: Secret): SeatSecrets {
  const { token, profile, keptFor, keys, hidden, handedOver, since, plan } = seat;
  const isLost = token ?? displaced;
  return {
    invite,
    challenged,
    challengedAs,
    former: isLost ? { profile: profile?.id ?? displaced, keys } : seat.former,
    keptFor,
    handedOver,
    since,
    hidden,
    blind: !!hidden,
    plan,
    keys: [],
  };
}

function usedKeys(receipt: Receipt | undefined, number: number): UsedKey[] {
  return receipt?.key ? [{ key: receipt.key, request: receipt.request, number }] : [];
}
