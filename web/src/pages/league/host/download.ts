import { type Invitations, type League, tableCsv } from "../../../../../packages/match/index.ts";
import { download } from "../../../platform/download.ts";
import { separator } from "../separator.ts";
import { invitationLink } from "./invitations.ts";

export function downloadInvitations(league: League, entrants: Invitations["entrants"]): void {
  const rows = entrants.map(({ name, team, invite }) => [name, team, invitationLink(league, invite)]);
  const file = tableCsv([["name", "team", "link"], ...rows], separator());
  download(`turnlog-${league.id}-invitations.csv`, "text/csv", [file]);
}
