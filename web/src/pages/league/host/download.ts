import { type Invitations, type League, tableCsv } from "../../../../../packages/match/index.ts";
import { download } from "../../../platform/download.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { separator } from "../separator.ts";
import { invitationLink } from "./invitations.ts";

const t = wordsOf("leagueCsv");

export function downloadInvitations(league: League, entrants: Invitations["entrants"]): void {
  const rows = entrants.map(({ name, team, invite }) => [name, team, invitationLink(league, invite)]);
  const file = tableCsv([[t("name"), t("team"), t("link")], ...rows], separator());
  download(`turnlog-${league.id}-invitations.csv`, "text/csv", [file]);
}
