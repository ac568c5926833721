// Ending a profile's key, or the profile, after asking. `action` is the label of the button that was pressed.

import type { ListedMatch } from "../../../../packages/match/index.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { readAs } from "../../play/open.ts";
import { asProfile } from "../../profile/key.ts";
import { deleteProfile, replaceKey } from "../../profile/manage.ts";
import { secretsOf } from "../../saved/matches.ts";
import { profile } from "../../saved/profile.ts";
import { confirm } from "../../ui/confirm.tsx";
import { notify } from "../../ui/notice.tsx";

const t = wordsOf("meEndings");

export async function replace(action: string): Promise<void> {
  if (
    !profile.value?.replacing &&
    !(await confirm({ title: `${action}?`, detail: t("replaceDetail"), action }))
  )
    return;
  await replaceKey();
  scrollTo(0, 0);
  notify(t("replaced"));
}

/** The list has the unfinished first. A match that moves between two pages is on both. */
async function unfinishedMatches(): Promise<ListedMatch[]> {
  const found = new Map<string, ListedMatch>();
  let cursor: string | undefined;
  do {
    const page = await asProfile((me) => me.matches({ cursor }));
    for (const match of page.matches) if (!match.result) found.set(match.id, match);
    cursor = (!page.matches.at(-1)?.result && page.cursor) || undefined;
  } while (cursor);
  return [...found.values()];
}

export async function remove(action: string): Promise<void> {
  const playing = (await unfinishedMatches()).filter(({ invited, handedOver }) => !invited && !handedOver);
  // A token that is saved here may have ended with an earlier key.
  const views = await Promise.all(
    playing.map((match) => {
      const token = secretsOf(match.id).tokens[match.player];
      return token && readAs(match.id, token);
    }),
  );
  const stranded = views.filter((view) => !view);
  const detail = `${t("removeDetail")} ${stranded.length > 0 ? t("stranded", { count: stranded.length }) : ""}`;
  if (!(await confirm({ title: `${action}?`, detail, action }))) return;
  await deleteProfile();
  notify(t("removed"));
}
