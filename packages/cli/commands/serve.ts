import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError, Option } from "commander";
import { checkKeys, type Keys } from "../../api/http/keys.ts";
import { checkMailSettings, type MailSettings } from "../../follower/notifications/mail/settings.ts";
import type { Game } from "../../games/game.ts";
import { openStore } from "../../log/open.ts";
import { urlsOf } from "../../server/addresses.ts";
import { NEARBY, parseRange } from "../../server/caller.ts";
import { reportOf } from "../failure.ts";
import { loadGames, withDefaults } from "../load-games.ts";
import { collectList, createKeyFlag, flag, gamesFlag, parseWebAddress, storeFlag } from "../options.ts";

const SLOW_OPENING_MS = 3_000;
const STILL_OPENING =
  "Still opening the store. A large folder from an earlier release takes a while to migrate, once.";

interface Flags extends Keys {
  port: number;
  host: string;
  store: string;
  publicUrl?: string;
  games?: string[];
  defaultGames?: string;
  watch?: true;
  trustProxy?: true | string[];
  rateLimit: boolean;
  allowWebhookHost?: string[];
  smtpUrl?: string;
  mailFrom?: string;
  logRequests?: true;
}

export function serveCommand(): Command {
  return (
    new Command("serve")
      .description("serve the site and the API on one port")
      .addOption(flag("--port <port>", "0 picks a free one").default(8787).argParser(parsePort))
      .addOption(flag("--host <address>", "0.0.0.0 lets other machines in").default("127.0.0.1"))
      .addOption(storeFlag())
      .addOption(
        flag("--public-url <url>", "what links start with, if not the caller's address").argParser(
          parseWebAddress,
        ),
      )
      .addOption(gamesFlag())
      // For `npm start`: games that --games adds to, or replaces by type and version. They aren't watched.
      .addOption(new Option("--default-games <module>").hideHelp())
      .addOption(
        flag("--watch", "reload the games as you edit them, and show each match's host what they hide"),
      )
      .addOption(
        flag(
          "--trust-proxy [addresses]",
          "believe X-Forwarded-For from these addresses or ranges; alone, from any private one",
        ).argParser(parseProxies),
      )
      .addOption(createKeyFlag("creating a match or a league needs this key"))
      .addOption(
        flag("--admin-key <key>", "this bearer token deletes matches and leagues, and reads the metrics"),
      )
      .addOption(flag("--no-rate-limit", "switch the rate limits off"))
      .addOption(
        flag(
          "--allow-webhook-host <host>",
          "let webhooks go to this private host; may be repeated",
        ).argParser(collectList),
      )
      .addOption(
        flag("--smtp-url <url>", "send mail through this server, such as smtps://user:password@host"),
      )
      .addOption(flag("--mail-from <address>", "the sender of mail"))
      .addOption(flag("--log-requests", "print a JSON line for each API request"))
      .action(serve)
  );
}

async function serve(flags: Flags): Promise<void> {
  const { port, host, publicUrl, trustProxy = [], rateLimit } = flags;
  const mail = mailOf(flags);
  const keys = checkKeys(flags);
  if (flags.watch && !flags.games) throw new Error("--watch needs --games, the file to watch.");
  const files = new Set<string>();
  const [defaults, games, { startServer }] = await Promise.all([
    loadGames(flags.defaultGames ? [flags.defaultGames] : []),
    loadGames(flags.games, files),
    import("../../server/server.ts"),
  ]);
  const slow = setTimeout(() => console.error(STILL_OPENING), SLOW_OPENING_MS);
  const store = await openStore(flags.store).finally(() => clearTimeout(slow));
  try {
    const server = await startServer({
      store,
      games: withDefaults(games, defaults),
      watching: flags.watch,
      port,
      host,
      publicUrl,
      rateLimit,
      siteFolder: fileURLToPath(new URL("dist/site", import.meta.resolve("turnlog/package.json"))),
      proxies: trustProxy === true ? NEARBY : trustProxy,
      allowWebhookHosts: flags.allowWebhookHost,
      mail,
      ...keys,
      onRequest: flags.logRequests && ((line) => console.log(JSON.stringify({ time: new Date(), ...line }))),
      onError: (error) => console.error(reportOf(error)),
    });
    const stopped = untilStopped();
    const reload = (edited: Game[]): Promise<void> => server.reload(withDefaults(edited, defaults));
    const stopWatching =
      flags.watch &&
      (await (await import("../watch-games.ts")).watchGames(flags.games ?? [], { games, files }, reload));
    const [local, ...others] = urlsOf(host, server.port);
    console.log(`Turnlog is ready at ${local}`);
    for (const url of publicUrl ? [publicUrl] : others) console.log(`Other machines can use ${url}`);
    if (flags.watch)
      console.log("Watching the games. On this machine, a match's creator can see every hand in it.");
    await stopped;
    await stopWatching?.();
    await server.close();
  } finally {
    await store.close();
  }
}

function mailOf({ smtpUrl, mailFrom, publicUrl, trustProxy }: Flags): MailSettings | undefined {
  if (!smtpUrl && !mailFrom) return undefined;
  if (!smtpUrl || !mailFrom) throw new Error("Mail needs both --smtp-url and --mail-from.");
  if (!publicUrl && trustProxy)
    throw new Error("Behind a proxy, mail needs --public-url, or its links would lead past the proxy.");
  return checkMailSettings({ smtpUrl, from: mailFrom });
}

/** The handlers stay on, because Ctrl-C under npm arrives twice: from the terminal and from npm. */
function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
  });
}

function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError("A port is a number from 0 to 65535.");
}

function parseProxies(value: string): string[] {
  if (/^(1|true|yes|on)$/i.test(value)) return NEARBY;
  const proxies = collectList(value);
  try {
    proxies.forEach(parseRange);
  } catch {
    throw new InvalidArgumentError("Give addresses or ranges, such as 10.0.0.5,192.168.0.0/16.");
  }
  return proxies;
}
