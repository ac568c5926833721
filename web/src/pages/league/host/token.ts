// Keeping the saved host token current.
import { newKey } from "../../../../../packages/client/transport.ts";
import type { League } from "../../../../../packages/match/index.ts";
import { hasCode, isRefusal } from "../../../platform/api.ts";
import { liveKey } from "../../../saved/profile.ts";
import { leagueClient } from "../client.ts";
import { changeHosted, forgetHost, hosted, keepHost } from "../saved.ts";

/** What runs the league in this browser, if anything does. */
export function hostToken({ id, you }: League): string | undefined {
  return (you?.host && liveKey()) || hosted(id)?.host;
}

/** The key outlasts any token. Without it, only the same request by the old token can fetch a lost answer again. */
export async function replaceHost(league: League): Promise<void> {
  const { id, you } = league;
  const { host: token, replacing = newKey() } = hosted(id) ?? {};
  if (!you?.host) changeHosted(id, { replacing });
  try {
    const { host } = await leagueClient(id, you?.host ? liveKey() : token).resetHost({ key: replacing });
    keepHost(league, host);
  } catch (error) {
    if (isRefusal(error)) changeHosted(id, { replacing: undefined });
    throw error;
  }
}

/** Forgets a token that has been replaced elsewhere or has ended with a key, which the league doesn't tell. */
export async function checkHost(league: League, signal?: AbortSignal): Promise<void> {
  const { id } = league;
  const { host, replacing } = hosted(id) ?? {};
  if (!host) return;
  try {
    await (replacing ? replaceHost(league) : leagueClient(id, host).invitations({ signal }));
  } catch (error) {
    const now = hosted(id);
    if (hasCode(error, "token-invalid") && now?.host === host && !now.replacing) forgetHost(id);
  }
}
