import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Choice } from "../../../../packages/games/kit/choice.tsx";
import { fileName, LEAGUE_TABLES } from "../../../../packages/match/index.ts";
import { findGame } from "../../games/list.ts";
import { download } from "../../platform/download.ts";
import { reader, wordsOf } from "../../platform/i18n.ts";
import { Action } from "../../ui/action.tsx";
import { onDemand } from "../../ui/loading.tsx";
import { leagueClient } from "./client.ts";
import type { Followed } from "./follow.ts";
import { separator } from "./separator.ts";
import { Standings, Teams } from "./standings.tsx";

const t = wordsOf("leagueTables");

const Rounds = onDemand(() => import("./rounds.tsx"));
const Crosstable = onDemand(() => import("./crosstable.tsx"));
const Bracket = onDemand(() => import("./bracket.tsx"));
const Roster = onDemand(() => import("./host/roster.tsx"));

/** What the reader is looking at. In the rounds, an entrant's fixtures take the place of a round's. */
export interface Focus {
  tab: "bracket" | "standings" | "rounds" | "crosstable" | "entrants";
  round?: number;
  entrant?: number;
}

/** By league, so that Back from a match returns to the same place. */
const lastFocus = new Map<string, Focus>();

export default function Tables(followed: Followed): ComponentChildren {
  const { league, host } = followed;
  const views: [Focus["tab"], ...Focus["tab"][]] =
    league.system === "knockout" ? ["bracket", "standings", "rounds"] : ["standings", "rounds", "crosstable"];
  const focus = useSignal<Focus>(lastFocus.get(league.id) ?? { tab: views[0] });
  const { tab, entrant } = focus.value;
  const top = useRef<HTMLDivElement>(null);
  function look(next: Focus): void {
    focus.value = next;
    lastFocus.set(league.id, next);
  }
  // A name may have been chosen far down the standings.
  useEffect(() => void (entrant && top.current?.scrollIntoView({ block: "nearest" })), [entrant]);
  const tabs: Focus["tab"][] = [...views, ...(host ? ["entrants" as const] : [])];
  return (
    <>
      {league.teams.length > 0 && <Teams league={league} />}
      <div class="league-tabs" ref={top}>
        <Choice
          legend={t("show")}
          options={tabs.map((name) => [name, t(name)])}
          value={tab}
          onChange={(next) => look({ tab: next })}
        />
      </div>
      {tab === "standings" && (
        <Standings {...followed} onChoose={(chosen) => look({ tab: "rounds", entrant: chosen })} />
      )}
      {tab === "bracket" && <Bracket {...followed} />}
      {tab === "rounds" && <Rounds {...followed} focus={focus.value} look={look} />}
      {tab === "crosstable" && <Crosstable {...followed} />}
      {tab === "entrants" && host && <Roster {...followed} host={host} />}
      <p class="row muted league-downloads">
        {t("download")}
        {LEAGUE_TABLES.filter((table) => table !== "teams" || league.teams.length > 0).map((table) => (
          <a
            key={table}
            href={`/api/v1/leagues/${league.id}/export?table=${table}&separator=${separator()}&language=${reader.language}`}
            download
          >
            {t(table)}
          </a>
        ))}
        {[...(findGame(league.type)?.exports ?? []), "jsonl"].map((format) => (
          <Action key={format} class="quiet" run={() => downloadMatches(league.id, format)}>
            {t("matches", { format: format.toUpperCase() })}
          </Action>
        ))}
      </p>
    </>
  );
}

async function downloadMatches(id: string, format: string): Promise<void> {
  download(fileName(id, format), "text/plain", [await leagueClient(id).exportMatches(format)]);
}
