import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { invitedSeat, openSeats } from "../../../../packages/match/index.ts";
import { withCreateKey } from "../../new-match/with-create-key.ts";
import { challengedSeats, checkInvitation, join, type Obstacle, seatOnOffer } from "../../play/joining.ts";
import type { Table } from "../../play/table.ts";
import { Pending, useLoaded } from "../../ui/loading.tsx";
import { Invitation } from "./panels/invitation.tsx";
import { Screen } from "./screen.tsx";

/** For a visitor who came by an invitation, a challenge or to an open seat: the seat, or else the match and why it can't be had. */
export function Entrance({
  table,
  failure,
  invite,
  challenged,
}: {
  table: Table;
  failure: unknown;
  invite: string | undefined;
  challenged: boolean;
}): ComponentChildren {
  const { match, seats } = table;
  const watching = useSignal<boolean | null>(null);
  const joining = table.unsent.some(({ action }) => action === "join");
  // Neither is undone by a later reset, which ends the invitation as well.
  const seated = useRef(false);
  const obstacle = useRef<Obstacle | null>(null);
  // A seat has been left, here or by someone else. It is offered beside the match, which stays on screen.
  const reopened = useRef(false);
  const isFree = !invite && seats.length === 0 && openSeats(match).length > 0;
  if (isFree && (seated.current || obstacle.current)) {
    [seated.current, obstacle.current] = [false, null];
    reopened.current = true;
  }
  seated.current ||= invite ? seats.includes(invitedSeat(invite) ?? 0) : seats.length > 0;
  const unsure = !!invite && !seated.current && !obstacle.current;
  const checked = useLoaded(
    async (signal) => (unsure && !joining ? checkInvitation(match, invite, signal) : undefined),
    [match.counts.reseat, joining],
  );
  if (seated.current) return <Screen table={table} failure={failure} />;
  // While a join is on its way, a seat that fills may have gone to this very browser.
  if (joining || (unsure && !checked.value)) return <Pending error={checked.error} />;

  const candidates = challengedSeats(match);
  const offer =
    obstacle.current ??
    (typeof checked.value === "string"
      ? checked.value
      : seatOnOffer(match, challenged ? candidates[0] : checked.value));
  const watch = (chosen: boolean) => (): void => {
    watching.value = chosen;
  };
  if (typeof offer !== "number") obstacle.current = offer;
  else if (!(watching.value ?? reopened.current)) {
    const take = (name: string | undefined): Promise<unknown> =>
      withCreateKey(() => join(table.id, { invite, name })).then(() => {
        watching.value = null;
      });
    return (
      <Invitation
        table={table}
        seat={challenged && candidates.length > 1 ? undefined : offer}
        invite={invite}
        challenged={challenged}
        onJoin={take}
        onDecline={watch(true)}
      />
    );
  }
  return <Screen table={table} failure={failure} offer={offer} onJoin={watch(false)} />;
}
