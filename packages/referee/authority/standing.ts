import { hashText } from "../../machine/index.ts";
import { NO_SEAT, notForTheHost, Refusal } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import { challengeTo, firstAwaited, seatsOf } from "../secrets/tokens.ts";
import type { Caller, Role } from "./caller.ts";
import { type Fates, hasEnded } from "./fate.ts";

/** What a credential is to a match. */
export interface Standing {
  /** A token holds one at most, and a profile may hold several. */
  seats: number[];
  host: boolean;
  /** The seat that it is challenged to take. */
  offered: number | null;
}

export interface Acting extends Standing {
  role: Role;
  /** The seat that it acts for. The host is 0. */
  player: number;
}

const NOTHING: Standing = { seats: [], host: false, offered: null };

export async function standingIn(
  fates: Fates,
  current: MatchState,
  { token, profile }: Pick<Caller, "token" | "profile">,
): Promise<Standing> {
  const { seats } = current.vault;
  if (profile) {
    const host = profile.ids.includes(seats[NO_SEAT]?.profile?.id ?? "");
    return { seats: seatsOf(current, profile), host, offered: challengeTo(current, profile) };
  }
  const hash = hashText(token);
  const player = seats.findIndex((seat) => seat.token === hash);
  const seat = seats[player];
  if (!seat || (seat.profile && (await hasEnded(fates, seat)))) return NOTHING;
  return { seats: player === NO_SEAT ? [] : [player], host: player === NO_SEAT, offered: null };
}

/** The first of a request's roles that its caller has, or a refusal. `only` is the seat that the request is about. */
export async function actingIn(
  fates: Fates,
  current: MatchState,
  caller: Caller,
  only?: number,
): Promise<Acting> {
  const standing = await standingIn(fates, current, caller);
  const { seats, host, offered } = standing;
  const players: Partial<Record<Role, number | null | undefined>> = {
    seat: only === undefined ? firstAwaited(current.match, seats) : seats.find((seat) => seat === only),
    host: host ? NO_SEAT : null,
    "league host": caller.leagueHost ? NO_SEAT : null,
    challenged: offered,
  };
  for (const role of caller.roles) {
    const player = players[role];
    if (typeof player === "number") return { seats, host, offered, role, player };
  }
  throw refusalOf(caller, standing);
}

/** Whose view a caller is shown: a seat's, 0 for the host's, or null for a watcher's. */
export async function readerIn(fates: Fates, current: MatchState, caller: Caller): Promise<number | null> {
  if (!caller.token) return null;
  const { role, player } = await actingIn(fates, current, caller);
  return role === "challenged" ? null : player;
}

function refusalOf({ profile, roles }: Caller, { seats, host }: Standing): Refusal {
  if (seats.length > 0) {
    const who = roles.includes("seat") ? "its holder or the host can reset a seat" : "the host can do this";
    return new Refusal("not-allowed", `Only ${who}.`);
  }
  if (host) return notForTheHost();
  const detail = profile
    ? "This profile holds no seat in this match. Join it with the key, or adopt a seat by its token."
    : "This token holds no seat in this match. If the seat was reset or its profile's key replaced, use the new link.";
  return new Refusal("token-invalid", detail);
}
