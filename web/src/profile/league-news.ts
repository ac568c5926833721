import { remembered } from "../platform/storage.ts";
import { noteRulings } from "../saved/rulings.ts";
import { clientFor } from "./key.ts";

/** By league. A fixture's row doesn't hold the title, which would cost the server a read at each move. */
export const leagueTitles = remembered<Record<string, string>>("league-titles", {});

/** Reads the profile's leagues, as far back as it takes to learn the titles and the rulings of these. */
export async function learnOfLeagues(key: string, ids: string[], signal: AbortSignal): Promise<void> {
  const unseen = new Set(ids);
  for (let cursor: string | null | undefined; cursor !== null && unseen.size > 0; ) {
    const page = await clientFor(key).leagues({ cursor, signal });
    const wanted = page.leagues.filter(({ id }) => unseen.delete(id));
    leagueTitles.value = {
      ...leagueTitles.value,
      ...Object.fromEntries(wanted.map(({ id, title }) => [id, title])),
    };
    noteRulings(wanted.flatMap(({ rulings = [] }) => rulings));
    cursor = page.cursor;
  }
}
