// Ending a profile's key, or the profile, after asking. `action` is the label of the button that was pressed.
import type { ListedMatch } from "../../../../packages/match/index.ts";
import { plural, translated } from "../../platform/i18n.ts";
import { readAs } from "../../play/open.ts";
import { asProfile } from "../../profile/key.ts";
import { deleteProfile, replaceKey } from "../../profile/manage.ts";
import { secretsOf } from "../../saved/matches.ts";
import { profile } from "../../saved/profile.ts";
import { confirm } from "../../ui/confirm.tsx";
import { notify } from "../../ui/notice.tsx";

const t = translated({
  en: {
    stranded: (count: number) =>
      `This browser has no private link for ${plural(count, "unfinished match", "unfinished matches")}, and couldn't play on there.`,
    replaceDetail:
      "The old link stops working on every device. So do your notifications, signing in by mail, and your private and host links. This browser keeps every seat, and still hosts what it did. Unused invitations to your leagues must be sent again.",
    replaced: "The key is replaced. Save the new link, and open it on your other devices.",
    removeDetail:
      "Its list and its notifications are erased for good. It withdraws from its leagues, and its open challenges end. The matches stay, and their private links still work.",
    removed: "The profile is deleted.",
  },
  ru: {
    stranded: (count) =>
      `В ${plural(count, "незаконченной партии", "незаконченных партиях")} у этого браузера нет личной ссылки, и доиграть отсюда не получится.`,
    replaceDetail:
      "Старая ссылка перестанет работать на всех устройствах, а с ней уведомления, вход по почте, ваши личные ссылки и ссылки организатора. Этот браузер сохранит все места и права организатора. Неиспользованные приглашения в ваши турниры придётся разослать заново.",
    replaced: "Ключ заменён. Сохраните новую ссылку и откройте её на других устройствах.",
    removeDetail:
      "Его список и уведомления будут стёрты навсегда. Он снимется со своих турниров, а его вызовы будут отменены. Партии останутся, и их личные ссылки будут работать.",
    removed: "Профиль удалён.",
  },
});

export async function replace(action: string): Promise<void> {
  if (!profile.value?.replacing && !(await confirm({ title: `${action}?`, detail: t.replaceDetail, action })))
    return;
  await replaceKey();
  scrollTo(0, 0);
  notify(t.replaced);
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
  const detail = `${t.removeDetail} ${stranded.length > 0 ? t.stranded(stranded.length) : ""}`;
  if (!(await confirm({ title: `${action}?`, detail, action }))) return;
  await deleteProfile();
  notify(t.removed);
}
