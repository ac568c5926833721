import { LeagueClient } from "../../../../packages/client/league.ts";
import { connection } from "../../platform/api.ts";
import { siteAddress } from "../../platform/base.ts";

/** The largest league is half a megabyte, which takes a while on a slow link. */
const TIMEOUT_MS = 60_000;

export function leagueClient(id: string, token?: string): LeagueClient {
  return new LeagueClient(siteAddress(), id, token, { ...connection, timeoutMs: TIMEOUT_MS });
}
