import type { Game } from "../../games/game.ts";
import { hashText } from "../../machine/index.ts";
import type { Payload } from "../../match/index.ts";
import { EDITION, invalid, NO_SEAT, SEED_BYTES, seedCommitment } from "../../match/index.ts";
import type { SeatedProfile } from "../authority/caller.ts";
import { dealtPosition, opensWithSetups } from "../decide/opening.ts";
import type { NewMatch, Terms } from "../decide/terms.ts";
import { challengesIn, termsOf } from "../decide/terms.ts";
import { formatFor, formatOf } from "../formats/table.ts";
import type { Referee } from "../referee.ts";
import { deriveHost, deriveInvite, deriveMatchId, deriveToken, secretKey } from "../secrets/credentials.ts";
import { makeReceipt, repeatAmong } from "../secrets/receipts.ts";
import type { Secret } from "../secrets/vault.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { trySettle } from "./settle.ts";

/** Where half of all deals are unplayable, this many in a row never are. */
const MOST_SEEDS = 64;

export interface SeatCredentials {
  player: number;
  token?: string;
  invite?: string;
}

export interface Created {
  snapshot: Snapshot;
  seats: SeatCredentials[];
  host: string;
  repeat: boolean;
}

export interface Creator {
  profile?: SeatedProfile | undefined;
  /** Tells it from others who send challenges. */
  challenger?: string | undefined;
  /** Refuses a profile that can't be challenged. `path` is its place in the request. */
  checkChallenge?: (id: string, path: string) => Promise<void>;
}

export async function createMatch(
  referee: Referee,
  request: NewMatch,
  idempotencyKey?: string,
  { profile, challenger, checkChallenge }: Creator = {},
): Promise<Created> {
  const key = secretKey(referee.entropy, idempotencyKey);
  const game = requireGame(referee, request.type);
  const { name = profile?.label.name, kind = profile?.label.kind } = request;
  const terms = termsOf(game, { ...request, name, kind });
  const id = deriveMatchId(key);
  const challenged = challengesIn(request);
  try {
    for (const [index, other] of challenged.entries())
      if (other) await checkChallenge?.(other, `seats.${index}.profile`);
  } catch (error) {
    // A repeat is answered whatever has become of that profile.
    if ((await referee.store.log.read(id, 1, 1)).length === 0) throw error;
  }
  const host = deriveHost(key);
  const seats = terms.seats.map((seat, index): SeatCredentials => {
    const player = index + 1;
    if (seat === "me") return { player, token: deriveToken(key, id, `create:${player}`) };
    return seat === "invite" && !challenged[index]
      ? { player, invite: deriveInvite(key, id, player, "create") }
      : { player };
  });
  const receipt = makeReceipt(NO_SEAT, key, { ...request, profile: profile?.binding.id });
  const { snapshot, repeat } = await startMatch(referee, game, id, terms, {
    host: hashText(host),
    hostProfile: profile?.binding,
    ...(challenged.some(Boolean) && { challenger }),
    seats: seats.map(({ token, invite }, index) => ({
      token: token && hashText(token),
      profile: token ? profile?.binding : undefined,
      challenged: challenged[index],
      invite: invite && hashText(invite),
    })),
    receipt,
  });
  if (repeat) repeatAmong(snapshot.vault.seatingKeys, receipt);
  return { snapshot: await trySettle(referee, snapshot), seats, host, repeat };
}

export function requireGame({ catalog }: Referee, type: string): Game {
  const game = catalog.find(type);
  if (game) return game;
  const known = catalog.games.map(({ rules }) => rules.type).join(", ");
  const message = `Unknown game. Use one of ${known}, or x- and a name of 1 to 30 letters, digits, spaces or hyphens`;
  throw invalid({ path: "type", message });
}

/** Writes a match's first record with a fresh seed, or loads the match if it has one. */
export async function startMatch(
  referee: Referee,
  game: Game,
  id: string,
  { openSeed, ...terms }: Terms,
  credentials: Secret,
): Promise<{ snapshot: Snapshot; repeat: boolean }> {
  const players = terms.seats.length;
  const seed = pickSeed(referee, game, terms.options, players);
  const format = formatFor(game.rules);
  const payload: Payload<"start"> = {
    format,
    version: game.version,
    edition: EDITION,
    players,
    ...terms,
    ...formatOf({ format }).start(game.rules, terms.options),
    commitment: seedCommitment(seed),
    ...(openSeed && { seed }),
  };
  const start = { status: "start", payload, secret: { ...credentials, seed } };
  const created = await referee.matches.create(id, game.rules.type, start);
  return { snapshot: created ?? (await referee.matches.require(id)), repeat: !created };
}

/** A fresh seed whose deal the game accepts. It is chosen before the commitment, so the draws stay as documented. */
function pickSeed({ entropy }: Referee, game: Game, options: object, players: number): string {
  const dealsBySeedAlone = !opensWithSetups(game.rules, options);
  for (let tried = 1; ; tried++) {
    const seed = entropy(SEED_BYTES);
    if (!game.rejectsDeal || !dealsBySeedAlone || tried === MOST_SEEDS) return seed;
    if (!game.rejectsDeal(dealtPosition(game.rules, { options, players, setups: [] }, seed))) return seed;
  }
}
