import { useSignal } from "@preact/signals";
import type { LeagueClient } from "../../../../../packages/client/league.ts";
import { type Invitations, type League, makeLeagueLink } from "../../../../../packages/match/index.ts";
import { siteAddress } from "../../../platform/base.ts";
import { useLoaded } from "../../../ui/loading.tsx";
import type { Followed } from "../follow.ts";

/** What the host's parts of the page are given. */
export interface Hosting extends Followed {
  host: LeagueClient;
}

/** The unused invitations. They are fetched ahead, since a browser lets a page copy only straight after a click. */
export function useInvitations({ league, host }: Hosting): {
  issued: Invitations | undefined;
  error: unknown;
} {
  const issued = useSignal<Invitations | undefined>(undefined);
  const { error } = useLoaded(
    async (signal) => {
      issued.value = await host.invitations({ signal });
    },
    [league.last],
  );
  return { issued: issued.value, error };
}

export function invitationLink({ id }: League, invite: string): string {
  return makeLeagueLink({ server: siteAddress(), id, invite });
}
