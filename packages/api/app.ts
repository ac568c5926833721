import { type Context, Hono } from "hono";
import { Background, checkMailSettings, type Mailer, type MailSettings } from "../follower/index.ts";
import type { Game } from "../games/game.ts";
import { builtInGames } from "../games/list.ts";
import type { Store } from "../log/store.ts";
import { checkOwnGames, disclosed } from "../referee/index.ts";
import { readBoards } from "./boards.ts";
import { Health } from "./health.ts";
import { checkKeys, type Keys } from "./http/keys.ts";
import { Limiter } from "./http/limiter.ts";
import { mountRoutes } from "./http/mount.ts";
import type { Route } from "./http/route.ts";
import { MAX_WAIT, type RequestLine, type Services } from "./http/services.ts";
import type { Metrics } from "./metrics.ts";
import { ROUTES } from "./routes/index.ts";
import { getTruth } from "./routes/watching.ts";

const OUTAGE_SECONDS = 30;

export interface AppOptions extends Keys {
  store: Store;
  /** Games to referee beside the built-in ones. */
  games?: readonly Game[] | undefined;
  /** The address that links start with. By default, the one that the caller used. */
  publicUrl?: string | ((c: Context) => string) | undefined;
  /** The cap on `wait`: 20 seconds, or fewer. */
  maxWait?: number | undefined;
  /** False switches the rate limits off. */
  rateLimit?: boolean | undefined;
  /** The caller's network address. Without it, all callers share one address's rate limits. */
  addressOf?: ((c: Context) => string) | undefined;
  /** Hosts, or `host:port`, that webhooks may go to even if they are private or on plain HTTP. */
  allowWebhookHosts?: readonly string[] | undefined;
  /** Lets profiles be told by mail. Its links need a fixed address: its own `publicUrl`, or else the app's as a string. */
  mail?: (MailSettings & { publicUrl?: string | undefined }) | undefined;
  /**
   * The MCP tools call the routes through this app's own `fetch`. Mounted in another, give that one's, so that its
   * middleware applies to them. False switches them off.
   */
  mcp?: Services["mcp"];
  /** For work on a game, never for real play: each match's host token can then read all that the game hides, and `onError` is told its errors whole. */
  watching?: boolean | undefined;
  onRequest?: ((line: RequestLine) => void) | undefined;
  /** Told of failures on the server's side. By default they go to the console. */
  onError?: ((error: unknown) => void) | undefined;
  /** Given a line for each notification that a receiver failed to take. By default it goes to the console. */
  onDeliveryFailure?: ((line: string) => void) | undefined;
  /** The time in epoch milliseconds. */
  now?: (() => number) | undefined;
  /**
   * Clocks get back any time this long in which no process served the store. It is 30 by default,
   * or 0, which never forgives, where `now` is given: such a clock may jump.
   */
  outageSeconds?: number | undefined;
}

export interface App extends Hono {
  /** Answers the held requests and stops background work. Close the store afterwards. */
  close(): Promise<void>;
}

/**
 * The API under /api/v1, with its follower in the background, for a process that keeps running. It is a Hono app:
 * add middleware with `use`, or mount it in another.
 *
 * @example
 * const app = createApp({ store: await openStore("dir:matches"), games: [myGame] });
 * serve({ fetch: app.fetch, port: 8787 });
 */
export function createApp(options: AppOptions): App {
  const {
    store,
    games,
    publicUrl,
    now,
    allowWebhookHosts,
    onRequest,
    onError: report = console.error,
  } = options;
  const onError = options.watching ? (error: unknown): void => report(disclosed(error)) : report;
  const { outageSeconds = now ? 0 : OUTAGE_SECONDS } = options;
  const mail = mailerOf(options);
  const keys = checkKeys(options);
  checkOwnGames(games);
  const boards = readBoards([...builtInGames, ...(games ?? [])]);
  const background = new Background(
    { store, games, now, outageSeconds, onError },
    {
      allowWebhookHosts,
      mail,
      onDeliveryFailure(line: string): void {
        metrics?.then((loaded) => loaded.countFailedDelivery());
        (options.onDeliveryFailure ?? console.warn)(line);
      },
    },
  );
  const limiter = new Limiter(options.rateLimit ?? true, now);
  // Nobody could read them without the key, so their library is then never loaded.
  const metrics: Promise<Metrics> | undefined = keys.adminKey
    ? import("./metrics.ts").then(({ createMetrics }) => createMetrics(background, limiter))
    : undefined;
  const noteRequest = (line: RequestLine, c: Context): void => {
    metrics?.then((loaded) => loaded.countRequest(line, c));
    onRequest?.(line);
  };
  const { core } = background;
  const services: Services = {
    core,
    health: new Health(core),
    boards,
    revision: options.watching ? crypto.randomUUID() : undefined,
    limiter,
    ...keys,
    readMetrics: metrics && (async () => (await metrics).read()),
    maxWait: Math.min(options.maxWait ?? MAX_WAIT, MAX_WAIT),
    originOf:
      typeof publicUrl === "function"
        ? publicUrl
        : (c) => publicUrl?.replace(/\/+$/, "") ?? new URL(c.req.url).origin,
    addressOf: options.addressOf ?? (() => ""),
    allowWebhookHosts,
    mail: mail !== undefined,
    mcp: options.mcp,
    onSubscribe: (id) => background.wake(id),
    onRequest: (onRequest ?? metrics) && noteRequest,
  };
  const close = async (): Promise<void> => {
    for (const logs of [core.matches, core.profiles, core.leagues]) logs.release();
    await background.close();
  };
  return Object.assign(appOf(options.watching ? [...ROUTES, getTruth] : ROUTES, services), { close });
}

function mailerOf({ mail, publicUrl }: AppOptions): Mailer | undefined {
  if (!mail) return undefined;
  const fixed = mail.publicUrl ?? publicUrl;
  if (typeof fixed === "string" && URL.canParse(fixed))
    return { ...checkMailSettings(mail), publicUrl: fixed.replace(/\/+$/, "") };
  throw new TypeError(
    "Mail needs a fixed address for its links. Give `publicUrl` or `mail.publicUrl`, such as https://games.example.org.",
  );
}

/** Hono runs handlers in the order that they were added, so the routes are added again behind each middleware. */
function appOf(routes: Route[], services: Services): Hono {
  const app = new Hono({ strict: false });
  const use: (...args: never[]) => unknown = app.use;
  let mounts = 0;
  const mount = (): Hono => {
    const own = ++mounts;
    return mountRoutes(app, routes, services, () => own === mounts);
  };
  app.use = (...args: unknown[]) => {
    use(...(args as never[]));
    return mount();
  };
  return mount();
}
