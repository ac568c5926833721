import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Table } from "../../../play/table.ts";
import { boundSeats, secretsOf } from "../../../saved/matches.ts";
import { changeProfile, liveKey } from "../../../saved/profile.ts";
import { ProfileLink } from "../../../ui/profile-link.tsx";
import PrivateLink from "./private-link.tsx";

/** The links that bring a seat back. Once the profile's has been shown, other matches don't urge it again. */
export default function OwnLinks({ table }: { table: Table }): ComponentChildren {
  const bound = table.seats.some((seat) => boundSeats(table.id).includes(seat));
  useEffect(() => () => changeProfile(bound ? liveKey() : undefined, { linkKept: true }), [bound]);
  return (
    <>
      {bound && <ProfileLink />}
      {table.seats.some((seat) => secretsOf(table.id).tokens[seat]) && <PrivateLink table={table} />}
    </>
  );
}
