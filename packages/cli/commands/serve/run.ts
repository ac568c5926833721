import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { checkKeys, type Keys } from "../../../api/http/keys.ts";
import { checkMailSettings, type MailSettings } from "../../../follower/notifications/mail/settings.ts";
import type { Game } from "../../../games/game.ts";
import { openStore } from "../../../log/open.ts";
import { urlsOf } from "../../../server/addresses.ts";
import { NEARBY, parseRange } from "../../../server/caller.ts";
import { startServer } from "../../../server/server.ts";
import { loadGames, withDefaults } from "../../load-games.ts";
import { collectList } from "../../options.ts";
import { reportOf } from "../../report.ts";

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
  trustProxy?: true | string;
  rateLimit: boolean;
  allowWebhookHost?: string[];
  smtpUrl?: string;
  mailFrom?: string;
  logRequests?: true;
}

export async function serve(flags: Flags, command: Command): Promise<void> {
  const { port, host, publicUrl, rateLimit } = flags;
  const proxies = proxiesOf(flags, command);
  const mail = mailOf(flags);
  const keys = checkKeys(flags);
  if (flags.watch && !flags.games) throw new Error("--watch needs --games, the file to watch.");
  const files = new Set<string>();
  const [defaults, games] = await Promise.all([
    loadGames(flags.defaultGames ? [flags.defaultGames] : []),
    loadGames(flags.games, files),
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
      proxies,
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
      (await (await import("../../watch-games.ts")).watchGames(flags.games ?? [], { games, files }, reload));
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

function proxiesOf({ trustProxy }: Flags, command: Command): string[] {
  if (trustProxy === true || /^(1|true|yes|on)$/i.test(trustProxy ?? "")) return NEARBY;
  const proxies = collectList(trustProxy ?? "");
  try {
    proxies.forEach(parseRange);
  } catch {
    command.error(
      `error: --trust-proxy '${trustProxy}' is invalid. Give addresses or ranges, such as 10.0.0.5,192.168.0.0/16.`,
    );
  }
  return proxies;
}
