import type {
  CreatedLeague,
  Invitations,
  InvitedEntrant,
  League,
  LeagueChanges,
  LeagueHost,
  LeagueInvite,
  NewLeague as LeagueRequest,
  LeagueTable,
  Ruling,
  RunningFixture,
  Separator,
} from "../match/index.ts";
import { makeLeagueLink, parseLeagueLink } from "../match/index.ts";
import { TurnlogError } from "./error.ts";
import type { Wait } from "./match.ts";
import { type CallOptions, type CommandOptions, type ConnectionOptions, Transport } from "./transport.ts";
import type { GameType, OptionsOf } from "./types.ts";

/** Few enough to be answered in a second or two. */
const FIXTURES_A_REQUEST = 40;

export interface NewLeague<Type extends string = string> extends LeagueRequest {
  type: Type;
  options?: (OptionsOf<Type> & object) | undefined;
}

/** `entrants` are newcomers. */
export type NextLeague = LeagueChanges & Pick<LeagueRequest, "entrants">;

type Method = "POST" | "PATCH";
type Named = { name?: string | undefined; team?: string | undefined };

export interface ExportOptions extends CallOptions {
  /** Semicolons come with decimal commas. */
  separator?: Separator | undefined;
  /** Of the headers. English by default. */
  language?: string | undefined;
}

/**
 * One league. With no token it reads, with a profile's key it enters, and with the host token or its maker's key it runs the league.
 *
 * @example
 * const league = openLeague(hostLink);
 * await league.start();
 * const { standings } = await league.read();
 */
export class LeagueClient {
  readonly id: string;
  readonly #token: string | undefined;
  readonly #transport: Transport;
  readonly #path: string;

  constructor(server: string, id: string, token?: string, options?: ConnectionOptions) {
    this.#transport = new Transport(server, options);
    this.id = id;
    this.#token = token;
    this.#path = `/leagues/${encodeURIComponent(id)}`;
  }

  /** Shows the league to anyone. */
  get link(): string {
    return makeLeagueLink({ server: this.#transport.server, id: this.id });
  }

  read(options?: CallOptions): Promise<League> {
    return this.#get("", options);
  }

  /** The league if its `last` is no longer `after`, or else null. With `wait`, the server holds a null back. */
  async poll(after: number, { wait, ...options }: CallOptions & Wait = {}): Promise<League | null> {
    return (await this.#get<League | undefined>("", options, { after, wait })) ?? null;
  }

  /** Whom the unfinished fixtures wait for, and until when: the first 128, or a round's, or an entrant's. */
  async running({
    round,
    entrant,
    ...options
  }: CallOptions & { round?: number | undefined; entrant?: number | undefined } = {}): Promise<
    RunningFixture[]
  > {
    return (await this.#get<{ fixtures: RunningFixture[] }>("/running", options, { round, entrant }))
      .fixtures;
  }

  /** Whom an invitation is for, or null for the sign-up link. It throws what `join` would, and changes nothing. */
  async checkInvitation(invite: string, options?: CallOptions): Promise<number | null> {
    const call = { ...options, path: `${this.#path}/invitation`, token: invite };
    return (await this.#transport.send<{ entrant: number | null }>(call)).entrant;
  }

  /** `invite` is the invitation's code, or its whole link. With the sign-up link, `entrant` is one that the host named. */
  join(
    body: Named & { invite: string; entrant?: number | undefined },
    options?: CommandOptions,
  ): Promise<{ entrant: number; league: League }> {
    return this.#post("/join", options, body);
  }

  /** `rounds` replaces a Swiss league's. */
  start({ rounds, ...options }: CommandOptions & { rounds?: number | undefined } = {}): Promise<League> {
    return this.#change("/start", options, { rounds });
  }

  /** Those that can still be used. */
  invitations(options?: CallOptions): Promise<Invitations> {
    return this.#get("/invitations", options);
  }

  withdraw(entrant: number, options?: CommandOptions): Promise<League> {
    return this.#change(`/entrants/${entrant}/withdraw`, options);
  }

  reinstate(entrant: number, options?: CommandOptions): Promise<League> {
    return this.#change(`/entrants/${entrant}/reinstate`, options);
  }

  /** Before the start any of its terms, and afterwards its title. */
  amend(changes: LeagueChanges, options?: CallOptions): Promise<League> {
    return this.#change("", options, changes, "PATCH");
  }

  /** Before the start, or in a Swiss until the finish. */
  add(entrant: Named & { name: string }, options?: CommandOptions): Promise<InvitedEntrant> {
    return this.#post("/entrants", options, entrant);
  }

  /** A team changes only before the start, and "" is none. */
  rename(entrant: number, named: Named, options?: CallOptions): Promise<League> {
    return this.#change(`/entrants/${entrant}`, options, named, "PATCH");
  }

  /** A new invitation. Whoever uses it takes over the entrant. */
  reset(entrant: number, options?: CommandOptions): Promise<LeagueInvite> {
    return this.#post(`/entrants/${entrant}/reset`, options);
  }

  /** Ends the host token, and replaces the invitations that haven't been used. */
  resetHost(options?: CommandOptions): Promise<LeagueHost> {
    return this.#post("/host/reset", options);
  }

  /** `winner` is an entrant, or null for a tie. */
  rule(ruling: Ruling, options?: CommandOptions): Promise<League> {
    return this.#change("/rulings", options, ruling);
  }

  /** Gives time in one of its matches, and tells the new deadline. */
  async extend(match: string, seconds: number, options?: CommandOptions): Promise<string | null> {
    const path = `/matches/${encodeURIComponent(match)}/extend`;
    const call = { ...options, method: "POST" as const, path, body: { seconds }, token: this.#token };
    return (await this.#transport.send<{ match: { deadline: string | null } }>(call)).match.deadline;
  }

  /** Ends it and its matches, for good. */
  cancel(options?: CommandOptions): Promise<League> {
    return this.#change("/cancel", options);
  }

  /** The next season of a finished league, with whoever stayed entered already. A repeat gives the same one. */
  next(changes: NextLeague = {}, options?: CommandOptions): Promise<CreatedLeague> {
    return this.#post("/next", options, changes);
  }

  /** A table as CSV, with the byte-order mark that Excel needs. */
  async export(table: LeagueTable, { separator, language, ...options }: ExportOptions = {}): Promise<string> {
    const call = {
      ...options,
      path: `${this.#path}/export`,
      query: { table, separator, language },
      file: true,
    };
    return `\uFEFF${await this.#transport.send<string>(call)}`;
  }

  /**
   * Every match as one file: its records as `jsonl` or `csv`, which `turnlog verify` reads, or once its play has
   * opened, one of its game's `exports`, such as `pgn`.
   */
  async exportMatches(format = "jsonl", options: CallOptions = {}): Promise<string> {
    const { fixtures } = await this.read(options);
    let file = "";
    for (let from = 0, limit = FIXTURES_A_REQUEST; from < Math.max(fixtures.length, 1); ) {
      const query = { table: "matches", format, from, limit };
      try {
        file += await this.#transport.send<string>({
          ...options,
          path: `${this.#path}/export`,
          query,
          file: true,
        });
        from += limit;
      } catch (error) {
        if (!(error instanceof TurnlogError && error.code === "too-large" && limit > 1)) throw error;
        limit = Math.ceil(limit / 4);
      }
    }
    return file;
  }

  #get<Answer>(path: string, options?: CallOptions, query: Record<string, unknown> = {}): Promise<Answer> {
    return this.#transport.send({ ...options, path: this.#path + path, query, token: this.#token });
  }

  #post<Answer>(
    path: string,
    options?: CommandOptions,
    body?: object,
    method: Method = "POST",
  ): Promise<Answer> {
    return this.#transport.send({ ...options, method, path: this.#path + path, body, token: this.#token });
  }

  async #change(path: string, options?: CommandOptions, body?: object, method?: Method): Promise<League> {
    return (await this.#post<{ league: League }>(path, options, body, method)).league;
  }
}

/** With `profileKey`, it joins that profile's leagues, and that key hosts it too. */
export function newLeague<Type extends GameType>(
  server: string,
  body: NewLeague<Type>,
  {
    profileKey,
    key,
    signal,
    ...connection
  }: { profileKey?: string | undefined } & CommandOptions & ConnectionOptions = {},
): Promise<CreatedLeague> {
  return new Transport(server, connection).send({
    method: "POST",
    path: "/leagues",
    body,
    token: profileKey,
    key,
    signal,
  });
}

/** The league that a link leads to, as its host if it is the host's link. This sends no request. */
export function openLeague(link: string, connection?: ConnectionOptions): LeagueClient {
  const parsed = parseLeagueLink(link);
  if (parsed) return new LeagueClient(parsed.server, parsed.id, parsed.host, connection);
  throw new TurnlogError(
    "invalid-link",
    "That isn't a link to a league. One looks like https://example.org/l/<id>.",
  );
}
