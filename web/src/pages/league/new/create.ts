import { type NewLeague, newLeague } from "../../../../../packages/client/league.ts";
import { newKey } from "../../../../../packages/client/transport.ts";
import { withCreateKey } from "../../../new-match/with-create-key.ts";
import { connection, hasCode, isRefusal } from "../../../platform/api.ts";
import { siteAddress } from "../../../platform/base.ts";
import { navigate, place } from "../../../platform/router.ts";
import { profileKey } from "../../../profile/key.ts";
import { changeProfile, liveKey } from "../../../saved/profile.ts";
import { keepAddresses, keepHost } from "../saved.ts";
import { draft, EMPTY, type Unanswered, unanswered } from "./draft.ts";

/** With the profile's key, so that the league is listed on its other devices. */
export async function create(body: NewLeague, addresses: Record<number, string>): Promise<void> {
  await profileKey();
  unanswered.value ??= { key: newKey(), body, addresses, profileKey: liveKey() };
  await send(unanswered.value);
}

/** Makes the league and goes to it. The request is kept until the server has said yes or no. */
export async function send(request: Unanswered): Promise<void> {
  const { body, addresses = {}, ...credentials } = request;
  const from = place.value;
  try {
    const { league, host } = await withCreateKey(() =>
      newLeague(siteAddress(), body, { ...connection, ...credentials }),
    );
    keepHost(league, host);
    keepAddresses(league.id, addresses);
    [unanswered.value, draft.value] = [null, EMPTY];
    if (place.value === from) navigate(`/l/${league.id}`);
  } catch (error) {
    if (isRefusal(error)) unanswered.value = null;
    if (!request.profileKey || !hasCode(error, "token-invalid")) throw error;
    // A league needs no profile, so one whose key has ended doesn't stand in its way.
    changeProfile(request.profileKey, { ended: true });
    unanswered.value = { ...request, profileKey: undefined };
    await send(unanswered.value);
  }
}
