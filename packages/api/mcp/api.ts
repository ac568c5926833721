import type { Context } from "hono";
import { type Code, type MatchLink, parseLink, Refusal } from "../../match/index.ts";
import type { Relay } from "../http/relay.ts";
import { API_ROOT } from "../http/route.ts";
import type { Services } from "../http/services.ts";

/** These describe the message that carried the tool's call, not its request. A tool makes one POST at most, so the key goes along. */
const NOT_RELAYED = [
  "accept",
  "accept-encoding",
  "content-encoding",
  "content-length",
  "transfer-encoding",
  "prefer",
];

/** This server's routes, as the caller of a tool would reach them. Nothing here touches a network. */
export class Api {
  readonly services: Services;
  readonly #c: Context;
  readonly #relay: Relay;

  constructor(c: Context, services: Services, relay: Relay) {
    this.#relay = relay;
    this.#c = c;
    this.services = services;
  }

  get origin(): string {
    return this.services.originOf(this.#c);
  }

  /** A POST if there is a body. Throws the route's refusal. */
  async send<Answer>(path: string, body?: object, token?: string): Promise<Answer> {
    const { url, raw } = this.#c.req;
    const headers = new Headers(raw.headers);
    for (const name of NOT_RELAYED) headers.delete(name);
    if (token) headers.set("Authorization", `Bearer ${token}`);
    const init = { headers, signal: raw.signal, ...(body && { method: "POST", body: JSON.stringify(body) }) };
    // Beside the endpoint, under whatever prefix it was reached.
    const target = new URL(url).origin + this.#c.req.path.replace(/\/mcp\/?$/, "") + path;
    const response = await this.#relay(new Request(target, init));
    if (response.ok) return (await response.json()) as Answer;
    // Middleware may refuse in any form.
    const problem = (await response.json().catch(() => null)) as { code?: Code; detail?: string } | null;
    throw new Refusal(
      problem?.code ?? "not-allowed",
      problem?.detail ?? `The server refused, with ${response.status}.`,
    );
  }

  /** Only a link's id and secret count, so a match is looked for here whatever its link's host. */
  async inMatch<Answer>({ id, token, server }: MatchLink, path: string, body?: object): Promise<Answer> {
    try {
      return await this.send(`/matches/${id}${path}`, body, token);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "not-found") || server === this.origin) throw error;
      const detail = `These tools reach only the matches of ${this.origin}. For another server's link, your user must connect its own ${API_ROOT}/mcp.`;
      throw new Refusal("not-found", `${error.message} ${detail}`);
    }
  }
}

export function readLink(text: string): MatchLink {
  const link = parseLink(text);
  if (link) return link;
  throw new Refusal(
    "invalid-request",
    "That isn't a link to a match. Pass the whole link, with the part after #.",
  );
}
