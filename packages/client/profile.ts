import type { LeagueList, ListedMatch, MatchList, Profile } from "../match/index.ts";
import { makeProfileLink, parseProfileLink, parseSignInLink } from "../match/index.ts";
import { TurnlogError } from "./error.ts";
import { MatchClient, type Wait } from "./match.ts";
import {
  type Call,
  type CallOptions,
  type CommandOptions,
  type ConnectionOptions,
  Transport,
} from "./transport.ts";
import type {
  Created,
  GameType,
  NewMatch,
  NewProfileSubscription,
  Player,
  ProfileSubscription,
} from "./types.ts";

export interface ListOptions extends CallOptions, Wait {
  /** Only what needs a setup, a move or an answer from this profile. */
  turn?: "mine" | undefined;
  cursor?: string | undefined;
}

/**
 * One profile on one server. Its key plays all its seats.
 *
 * @example
 * const me = await newProfile("http://127.0.0.1:8787", { name: "My bot", kind: "bot" });
 * const { matches } = await me.matches({ turn: "mine", wait: 20 });
 */
export class ProfileClient {
  readonly key: string;
  readonly #transport: Transport;

  constructor(server: string, key: string, options?: ConnectionOptions) {
    this.#transport = new Transport(server, options);
    this.key = key;
  }

  /** Whoever has it has the profile. */
  get link(): string {
    return makeProfileLink({ server: this.#transport.server, key: this.key });
  }

  read(options?: CallOptions): Promise<Profile> {
    return this.#send({ ...options, path: "/me" });
  }

  rename(name: string, options?: CallOptions): Promise<Profile> {
    return this.#send({ ...options, method: "PATCH", path: "/me", body: { name } });
  }

  /** Ends all the profile's keys and every token issued under them, and gives a new key. */
  reset(options?: CommandOptions): Promise<{ key: string; link: string }> {
    return this.#send({ ...options, method: "POST", path: "/me/reset" });
  }

  /** Takes in all that another profile has, and ends that one's keys. `other` is its key or its link. */
  merge(other: string, options?: CommandOptions): Promise<Profile> {
    return this.#send({ ...options, method: "POST", path: "/me/merge", body: { key: other } });
  }

  delete(options?: CallOptions): Promise<void> {
    return this.#send({ ...options, method: "DELETE", path: "/me" });
  }

  /** One page of the list. With `wait`, an empty one is held until it has a match. */
  matches({ turn, wait, cursor, ...options }: ListOptions = {}): Promise<MatchList> {
    return this.#send({ ...options, path: "/me/matches", query: { turn, wait, cursor } });
  }

  /** Creates a match whose `me` seats are this profile's, and which this key hosts. */
  create<Type extends GameType>(body: NewMatch<Type>, options?: CommandOptions): Promise<Created<Type>> {
    return this.#send({ ...options, method: "POST", path: "/matches", body, worded: true });
  }

  /** A match, to join and play with this key. This sends no request. */
  match<Type extends GameType = string>(id: string): MatchClient<Type> {
    return new MatchClient(this.#transport, encodeURIComponent(id), this.key);
  }

  /** Adds a seat that is held by a token. */
  adopt(match: string, token: string, options?: CommandOptions): Promise<ListedMatch> {
    return this.#send({ ...options, method: "POST", path: "/me/matches", body: { match, token } });
  }

  /** Tells of all this profile's matches, and of challenges to it. */
  subscribe(
    target: NewProfileSubscription,
    options?: CommandOptions,
  ): Promise<{ id: string; secret?: string }> {
    return this.#send({ ...options, method: "POST", path: "/me/subscriptions", body: target });
  }

  async subscriptions(options?: CallOptions): Promise<ProfileSubscription[]> {
    const call = { ...options, path: "/me/subscriptions" };
    return (await this.#send<{ subscriptions: ProfileSubscription[] }>(call)).subscriptions;
  }

  unsubscribe(id: string, options?: CallOptions): Promise<void> {
    return this.#send({ ...options, method: "DELETE", path: `/me/subscriptions/${encodeURIComponent(id)}` });
  }

  /** One page of the leagues that it entered or made. To enter or run one, give `key` to a `LeagueClient`. */
  leagues({ cursor, ...options }: CallOptions & { cursor?: string | undefined } = {}): Promise<LeagueList> {
    return this.#send({ ...options, path: "/me/leagues", query: { cursor } });
  }

  #send<Result>(call: Call): Promise<Result> {
    return this.#transport.send({ ...call, token: this.key });
  }
}

export async function newProfile(
  server: string,
  { name, kind, key, signal, ...connection }: Player & CommandOptions & ConnectionOptions = {},
): Promise<ProfileClient> {
  const call: Call = { method: "POST", path: "/profiles", body: { name, kind }, key, signal };
  const made = await new Transport(server, connection).send<{ key: string }>(call);
  return new ProfileClient(server, made.key, connection);
}

/** The profile that a link brings. This sends no request. */
export function openProfile(link: string, connection?: ConnectionOptions): ProfileClient {
  const parsed = parseProfileLink(link);
  if (parsed) return new ProfileClient(parsed.server, parsed.key, connection);
  throw new TurnlogError(
    "invalid-link",
    "That isn't a profile's link. One looks like https://example.org/me#key=<key>.",
  );
}

/** Has a link mailed to an address, if a profile has confirmed it. The answer is the same if none has. */
export async function requestSignIn(
  server: string,
  email: string,
  { key, signal, ...connection }: CommandOptions & ConnectionOptions = {},
): Promise<void> {
  await new Transport(server, connection).send({
    method: "POST",
    path: "/sign-ins",
    body: { email },
    key,
    signal,
  });
}

/** Spends the link in such a mail on one more key to its profile. */
export async function signIn(
  link: string,
  { key, signal, ...connection }: CommandOptions & ConnectionOptions = {},
): Promise<ProfileClient> {
  const { server, code } = parseSignInLink(link) ?? {};
  if (!server) {
    const detail = "That isn't a link to sign in. One looks like https://example.org/me#sign-in=<code>.";
    throw new TurnlogError("invalid-link", detail);
  }
  const call: Call = { method: "POST", path: "/sign-ins/use", body: { code }, key, signal };
  const made = await new Transport(server, connection).send<{ key: string }>(call);
  return new ProfileClient(server, made.key, connection);
}

/** Anyone's name and kind, by the id in a link that offers to challenge them. */
export function findProfile(server: string, id: string, connection?: ConnectionOptions): Promise<Profile> {
  return new Transport(server, connection).send({ path: `/profiles/${encodeURIComponent(id)}` });
}
