import { type Invitations, type League, tableCsv } from "../../../../../packages/match/index.ts";
import { download } from "../../../platform/download.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { addressesIn } from "../saved.ts";
import { separator } from "../separator.ts";
import { invitationLink } from "./invitations.ts";

const t = wordsOf("leagueCsv");

export function downloadInvitations(league: League, entrants: Invitations["entrants"]): void {
  const addresses = addressesIn(league.id);
  const ifAny = <Cell>(cell: Cell): Cell[] =>
    entrants.some(({ entrant }) => addresses[entrant]) ? [cell] : [];
  const rows = entrants.map(({ entrant, name, team, invite }) => [
    name,
    team,
    invitationLink(league, invite),
    ...ifAny(addresses[entrant] ?? null),
  ]);
  const file = tableCsv([[t("name"), t("team"), t("link"), ...ifAny(t("email"))], ...rows], separator());
  download(`turnlog-${league.id}-invitations.csv`, "text/csv", [file]);
}
