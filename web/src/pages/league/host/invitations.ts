import { useSignal } from "@preact/signals";
import type { LeagueClient } from "../../../../../packages/client/league.ts";
import { type Invitations, type League, makeLeagueLink } from "../../../../../packages/match/index.ts";
import { siteAddress } from "../../../platform/base.ts";
import { liveKey } from "../../../saved/profile.ts";
import { useLoaded } from "../../../ui/loading.tsx";
import type { Followed } from "../follow.ts";
import { hosted } from "../saved.ts";

/** What the host's parts of the page are given. */
export interface Hosting extends Followed {
  host: LeagueClient;
}

/** The unused invitations. They are fetched ahead, since a browser lets a page copy only straight after a click. */
export function useInvitations({ league, host }: Hosting): {
  issued: Invitations | undefined;
  error: unknown;
} {
  const fetched = useSignal<{ issued: Invitations; under: string } | undefined>(undefined);
  // A new key or host link replaces them all, so the old ones aren't shown while the new ones come.
  const under = `${liveKey()} ${hosted(league.id)?.host}`;
  const { error } = useLoaded(
    async (signal) => {
      fetched.value = { issued: await host.invitations({ signal }), under };
    },
    [league.last, under],
  );
  return { issued: !error && fetched.value?.under === under ? fetched.value.issued : undefined, error };
}

export function invitationLink({ id }: League, invite: string): string {
  return makeLeagueLink({ server: siteAddress(), id, invite });
}
