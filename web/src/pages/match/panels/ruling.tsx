import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { rulingOn } from "../../../describe/wording.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { noteRulings, rulings } from "../../../saved/rulings.ts";
import { useLeague } from "../../league/follow.ts";

const t = wordsOf("matchRuling");

/** Under a finished fixture. It follows the league, and shows nothing unless the host has ruled. */
export default function Ruling({ table, league }: { table: Table; league: string }): ComponentChildren {
  const { id, match, seats } = table;
  const fixtures = useLeague(league).followed?.league.fixtures;
  useEffect(() => noteRulings(fixtures?.filter((one) => one.match === id) ?? []), [fixtures]);
  const ruled = rulings.value[id];
  const isUndone = match.result?.reason === "cancelled" && fixtures?.every((one) => one.match !== id);
  if (isUndone) return <p class="note">{t("undone")}</p>;
  if (!ruled) return null;
  return (
    <p class="note" role="status">
      {match.result?.reason === "cancelled" ? `${rulingOn(match, seats)}.` : t("overruled")}{" "}
      <q dir="auto">{ruled.note}</q>
    </p>
  );
}
