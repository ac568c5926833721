import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type LeagueList, type ListedLeague, progressInWords } from "../../../../packages/match/index.ts";
import { titleOf } from "../../games/words.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { clientFor } from "../../profile/key.ts";
import { liveKey } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { allHosted, type Hosted, hosted } from "./saved.ts";
import { say } from "./words.ts";

const t = wordsOf("leagueYourLeagues");

const SHOWN_AT_FIRST = 4;

function isOver(row: ListedLeague | Hosted): number {
  return Number("phase" in row && row.phase === "finished");
}

function partIn(row: ListedLeague | Hosted): string | undefined {
  if (!("made" in row) || row.made || hosted(row.id)) return t("host");
  return row.handedOver ? t("handedOver") : row.entrant ? t("entrant") : undefined;
}

/** The profile's leagues, and those whose host link was opened here. With none, it shows nothing. */
export default function YourLeagues(): ComponentChildren {
  const key = liveKey();
  const list = useSignal<LeagueList>({ leagues: [], cursor: null });
  const all = useSignal(false);
  useLoaded(
    async (signal) => {
      list.value = key ? await clientFor(key).leagues({ signal }) : { leagues: [], cursor: null };
    },
    [key],
  );
  const { leagues, cursor } = list.value;
  async function showMore(): Promise<void> {
    if (all.value && key && cursor) {
      const page = await clientFor(key).leagues({ cursor });
      list.value = { ...page, leagues: [...leagues, ...page.leagues] };
    }
    all.value = true;
  }
  const others = allHosted().filter(({ id }) => !leagues.some((listed) => listed.id === id));
  const rows = [...leagues, ...others].sort(
    (a, b) => isOver(a) - isOver(b) || b.created.localeCompare(a.created),
  );
  if (rows.length === 0) return null;
  return (
    <section class="sheet" aria-label={t("title")}>
      <h2>{t("title")}</h2>
      <ul class="ruled">
        {rows.slice(0, all.value ? undefined : SHOWN_AT_FIRST).map((row) => (
          <li key={row.id}>
            <a class="match-row" href={`/l/${row.id}`}>
              <span>
                <b dir="auto">{row.title}</b> {titleOf(row.type)}
              </span>
              <span>{"phase" in row && progressInWords(row, say)}</span>
              <span class="muted">{partIn(row)}</span>
            </a>
          </li>
        ))}
      </ul>
      {(all.value ? cursor : rows.length > SHOWN_AT_FIRST) && (
        <Action class="quiet" run={showMore}>
          {t("more")}
        </Action>
      )}
    </section>
  );
}
