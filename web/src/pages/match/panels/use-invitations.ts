import { dropDeadInvitations } from "../../../play/resets.ts";
import type { Table } from "../../../play/table.ts";
import { inviteLink } from "../../../saved/links.ts";
import { secretsOf } from "../../../saved/matches.ts";
import { useLoaded } from "../../../ui/loading.tsx";

/** The invitations held here for the empty seats. After a reset, none until the server has said which still work. */
export function useInvitations({ id, match }: Table): { seat: number; link: string }[] {
  const resets = match.counts.reseat;
  const { value: checked } = useLoaded(
    async (signal) => {
      if (resets) await dropDeadInvitations(match, signal);
      return resets;
    },
    [resets],
  );
  const { invites } = secretsOf(id);
  const seats = checked === resets ? match.vacant : [];
  return seats.flatMap((seat) => (invites[seat] ? { seat, link: inviteLink(id, invites[seat]) } : []));
}
