import { createAlarms } from "./alarms.ts";
import { createApi } from "./api.ts";
import { prepareCode } from "./code.ts";
import { createFollower } from "./follower.ts";
import type { Shared } from "./function.ts";
import { createSmtpUrl } from "./mail.ts";
import { createRouter } from "./router.ts";
import { readSettings, type Settings } from "./settings.ts";
import { createSite } from "./site.ts";
import { createSweep } from "./sweep.ts";
import { createTables } from "./tables.ts";

/**
 * The whole deployment, and what `sst deploy` prints of it. The Router comes first and knows no route: the API and
 * the site each add their own afterwards, which lets both know the public address. `games` is the path, from the
 * project's root, of a module that exports games of your own.
 *
 * @example
 * const { createStack, readSettings } = await import("turnlog/sst");
 * return createStack(readSettings(process.env), "games.js");
 */
export async function createStack(
  given: Partial<Settings> = {},
  games?: string,
): Promise<Record<string, $util.Output<string>>> {
  const settings = { ...readSettings({}), ...given };
  const code = await prepareCode(games);
  const edgeSecret = new random.RandomPassword("EdgeSecret", { length: 43, special: false }).result;
  const router = createRouter(settings, code, edgeSecret);
  const tables = createTables();
  const shared: Shared = { settings, code, tables, publicUrl: router.url, smtpUrl: createSmtpUrl(settings) };

  createSite(code, router);
  const api = createApi(shared, router, edgeSecret);
  const { follower, deadLetters } = createFollower(shared);
  const sweep = createSweep(shared);
  if (settings.alarmEmail) createAlarms(settings.alarmEmail, { api, follower, deadLetters, sweep });

  return {
    url: router.url,
    store: $interpolate`dynamodb:${tables.log.name}`,
    ...(settings.certificateArn && { cname: router.nodes.cdn.nodes.distribution.domainName }),
  };
}
