import { remembered } from "../platform/storage.ts";
import { clientFor } from "./key.ts";

/** By league. A fixture's row doesn't hold the title, which would cost the server a read at each move. */
export const leagueTitles = remembered<Record<string, string>>("league-titles", {});

/** Reads the profile's leagues, as far back as it takes to name these. */
export async function learnTitles(key: string, ids: string[], signal: AbortSignal): Promise<void> {
  let cursor: string | null | undefined;
  while (cursor !== null && ids.some((id) => !leagueTitles.value[id])) {
    const page = await clientFor(key).leagues({ cursor, signal });
    const titles = Object.fromEntries(page.leagues.map(({ id, title }) => [id, title]));
    leagueTitles.value = { ...leagueTitles.value, ...titles };
    cursor = page.cursor;
  }
}
