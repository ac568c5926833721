import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { type App, type AppOptions, createApp } from "../api/app.ts";
import { readBoards } from "../api/boards.ts";
import { urlsOf } from "./addresses.ts";
import { nextBatch } from "./batch.ts";
import { callersBehind } from "./caller.ts";
import { createSite } from "./site.ts";

const API_PATH = /^\/api(?:[/?]|$)/;
const OWN_FOLDER = /^\/(api|assets|[lmp])(\/|$)/;
/** A large league is half a megabyte. Its own route compresses it, and those below it need this. */
const LEAGUE_PATH = /^\/api\/v1\/leagues\/[^/?]+\//;
/** Longer than proxies keep an idle connection, so that they never send on one that is closing. */
const KEEP_ALIVE_MS = 75_000;
const RECEIVE_MS = 30_000;
const GRACE_MS = 5_000;
/** Room for every held poll to reconnect at once. */
const BACKLOG = 4096;

export interface ServerOptions extends Omit<AppOptions, "publicUrl" | "addressOf"> {
  port: number;
  host: string;
  siteFolder: string;
  publicUrl?: string | undefined;
  /** The addresses and ranges of the proxies whose forwarding headers are believed. */
  proxies: readonly string[];
}

export interface RunningServer {
  port: number;
  /** Goes on with other games. Requests wait meanwhile, and held ones are answered. One call at a time. */
  reload(games: AppOptions["games"]): Promise<void>;
  /** Answers the requests under way, then stops. The store stays open. */
  close(): Promise<void>;
}

/** The site and the API on one port. */
export async function startServer({
  port,
  host,
  siteFolder,
  publicUrl,
  proxies,
  ...options
}: ServerOptions): Promise<RunningServer> {
  const callers = callersBehind(proxies);
  const originOf = publicUrl ? (): string => publicUrl : callers.originOf;
  const base = publicUrl ? new URL(publicUrl).pathname.replace(/\/+$/, "") : "";
  // With the path left on, as when the server is visited without its proxy, a page still finds its files.
  const prefix = base && !OWN_FOLDER.test(base) ? `${base}/` : null;
  function appWith(games: AppOptions["games"]): App {
    const [local, outer = local] = urlsOf(host, (server.address() as AddressInfo).port);
    const mail = options.mail && { ...options.mail, publicUrl: publicUrl ?? outer };
    return createApp({ ...options, games, mail, publicUrl: originOf, addressOf: callers.addressOf });
  }
  let app: App;
  let reloading: Promise<void> | undefined;
  const answer = (request: Request, env: unknown): Promise<Response> =>
    (reloading ?? nextBatch()).then(() => app.fetch(request, env));
  const serveApi = getRequestListener(answer);
  const serveLeague = getRequestListener(
    new Hono().use(compress()).all("*", (c) => answer(c.req.raw, c.env)).fetch,
  );
  const serveSite = getRequestListener(createSite(siteFolder, originOf, base).fetch);
  const timeouts = {
    keepAliveTimeout: KEEP_ALIVE_MS,
    requestTimeout: RECEIVE_MS,
    headersTimeout: RECEIVE_MS,
  };
  const server = createServer(timeouts, (request, response) => {
    if (prefix && request.url?.startsWith(prefix)) request.url = request.url.slice(base.length);
    const { url = "" } = request;
    if (LEAGUE_PATH.test(url)) return serveLeague(request, response);
    return (API_PATH.test(url) ? serveApi : serveSite)(request, response);
  });
  // A caller that stops reading would otherwise keep its answer in memory for good.
  server.setTimeout(KEEP_ALIVE_MS);
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), "listening");
  } catch (error) {
    throw new Error(whyNotListening(error as NodeJS.ErrnoException, host, port), { cause: error });
  }
  // Only now is the port known, which links in mail may need. No request is read before this.
  try {
    app = appWith(options.games);
  } catch (error) {
    server.close();
    throw error;
  }
  return {
    port: (server.address() as AddressInfo).port,
    reload(games): Promise<void> {
      // This throws while the old games are still being served.
      readBoards(games ?? []);
      reloading = app.close().then(() => {
        app = appWith(games);
        reloading = undefined;
      });
      return reloading;
    },
    async close(): Promise<void> {
      await Promise.all([app.close(), drain(server)]);
    },
  };
}

async function drain(server: Server): Promise<void> {
  let closed = false;
  server.close(() => {
    closed = true;
  });
  // A connection turns idle only once its answer is out, and Node doesn't look again by itself.
  for (const giveUpAt = Date.now() + GRACE_MS; !closed && Date.now() < giveUpAt; await sleep(20)) {
    server.closeIdleConnections();
  }
  server.closeAllConnections();
}

function whyNotListening(error: NodeJS.ErrnoException, host: string, port: number): string {
  if (error.code === "EADDRINUSE")
    return `Port ${port} is taken. Stop what is using it, or choose another with --port.`;
  if (error.code === "EACCES")
    return `Port ${port} needs more privileges. Choose one above 1023 with --port.`;
  return `Can't listen on ${host} (${error.message}). Give --host 127.0.0.1, 0.0.0.0 or one of this machine's addresses.`;
}
