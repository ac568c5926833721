import { parseLink } from "../match/index.ts";
import { TurnlogError } from "./error.ts";
import { MatchClient } from "./match.ts";
import {
  type CallOptions,
  type CommandOptions,
  type ConnectionOptions,
  Transport,
  type WordedOptions,
} from "./transport.ts";
import type {
  Created,
  GameInfo,
  GameType,
  Lobby,
  NewMatch,
  OptionsOf,
  Player,
  Score,
  ServerInfo,
} from "./types.ts";

/**
 * One Turnlog server.
 *
 * @example
 * const client = new Client("http://127.0.0.1:8787");
 * const { match, seats } = await client.create({ type: "nim", seats: ["me", "computer:easy"] });
 * await client.match<"nim">(match.id, seats[0]?.token).move({ heap: 0, take: 2 });
 */
export class Client {
  readonly #transport: Transport;

  constructor(server: string, options?: ConnectionOptions) {
    this.#transport = new Transport(server, options);
  }

  create<Type extends GameType>(body: NewMatch<Type>, options?: CommandOptions): Promise<Created<Type>> {
    return this.#transport.send({ ...options, method: "POST", path: "/matches", body, worded: true });
  }

  /** Without a token it can watch and join. This sends no request. */
  match<Type extends GameType = string>(id: string, token?: string): MatchClient<Type> {
    return new MatchClient(this.#transport, encodeURIComponent(id), token);
  }

  async games(options?: WordedOptions): Promise<GameInfo[]> {
    return (await this.#transport.send<{ games: GameInfo[] }>({ ...options, path: "/games", worded: true }))
      .games;
  }

  server(options?: CallOptions): Promise<ServerInfo> {
    return this.#transport.send({ ...options, path: "/server" });
  }

  lobby({ type, cursor, ...options }: CallOptions & { type?: string; cursor?: string } = {}): Promise<Lobby> {
    return this.#transport.send({ ...options, path: "/lobby", query: { type, cursor } });
  }

  async scores<Type extends GameType>(
    type: Type,
    table?: OptionsOf<Type>,
    options?: CallOptions,
  ): Promise<Score[]> {
    const call = { ...options, path: `/scores/${encodeURIComponent(type)}`, query: { ...table } };
    return (await this.#transport.send<{ scores: Score[] }>(call)).scores;
  }
}

/**
 * Takes the seat that a link leads to: uses an invitation, resumes a seat's private link, or takes an open seat.
 *
 * @example
 * const seat = await join<"nim">(link, { name: "My bot", kind: "bot" });
 * const match = await seat.waitForTurn();
 */
export async function join<Type extends GameType = string>(
  link: string,
  { name, kind, key, signal, ...connection }: Player & CommandOptions & ConnectionOptions = {},
): Promise<MatchClient<Type>> {
  const { server, id, token, invite } = readLink(link);
  const client = new Client(server, connection);
  if (token) return client.match(id, token);
  return client.match(id, (await client.match(id).join({ name, kind, invite }, { key, signal })).token);
}

/** The match that any of its links leads to, without a seat. This sends no request. */
export function watch<Type extends GameType = string>(
  link: string,
  connection?: ConnectionOptions,
): MatchClient<Type> {
  const { server, id } = readLink(link);
  return new Client(server, connection).match(id);
}

function readLink(link: string): NonNullable<ReturnType<typeof parseLink>> {
  const parsed = parseLink(link);
  if (parsed) return parsed;
  throw new TurnlogError(
    "invalid-link",
    "That isn't a link to a match. One looks like https://example.org/m/<id>#invite=<code>.",
  );
}
