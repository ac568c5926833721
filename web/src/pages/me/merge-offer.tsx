import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { TurnlogError } from "../../../../packages/client/error.ts";
import { hasCode } from "../../platform/api.ts";
import { translated } from "../../platform/i18n.ts";
import { asProfile } from "../../profile/key.ts";
import { mergeInto } from "../../profile/manage.ts";
import type { SavedProfile } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { notify } from "../../ui/notice.tsx";

const t = translated({
  en: {
    offer: (name: string) =>
      `This browser uses another profile, ${name}. If both are yours, merge them to have all your matches, leagues and notifications in one.`,
    merge: "Merge the profiles",
    detail: (name: string) =>
      `Whoever holds the link that you opened gets all that ${name} has. The link of ${name} stops working on every device. This can't be undone.`,
    merged: "The profiles are merged. The link that you opened is now your only one.",
    match: "Both profiles play in one match. Finish or leave it, and then merge.",
    league: "Both profiles play in one league. Withdraw one of them, or merge when it has ended.",
    open: { match: "Open the match", league: "Open the league" },
    dead: "Nothing was merged: the key of one of the profiles no longer works.",
    busy: "Nothing was merged: a profile changed at the same moment. Try again.",
    full: "Nothing was merged: one profile can't take in so many others.",
  },
  ru: {
    offer: (name) =>
      `В этом браузере другой профиль: ${name}. Если оба ваши, объедините их, и все партии, турниры и уведомления будут в одном.`,
    merge: "Объединить профили",
    detail: (name) =>
      `Всё, что есть у профиля «${name}», получит любой, у кого есть открытая вами ссылка. Ссылка профиля «${name}» перестанет работать на всех устройствах. Отменить это нельзя.`,
    merged: "Профили объединены. Теперь у вас одна ссылка — та, которую вы открыли.",
    match: "Оба профиля играют в одной партии. Закончите её или выйдите, а потом объедините их.",
    league: "Оба профиля играют в одном турнире. Снимите один из них или дождитесь конца турнира.",
    open: { match: "Открыть партию", league: "Открыть турнир" },
    dead: "Профили не объединены: ключ одного из них больше не работает.",
    busy: "Профили не объединены: один из них изменился в тот же момент. Повторите.",
    full: "Профили не объединены: в один профиль нельзя собрать так много других.",
  },
});

interface Clash {
  kind: "match" | "league";
  id: string;
}

/** Only the refusal's sentence says where both profiles play. */
function clashIn(error: unknown): Clash | null {
  const sentence = error instanceof TurnlogError && error.code === "seat-taken" ? error.message : "";
  const [, kind, id] = /(match|league) ([0-9a-f-]{36})/.exec(sentence) ?? [];
  return id ? { kind: kind === "league" ? kind : "match", id } : null;
}

interface MergeOfferProps {
  held: SavedProfile;
  into: SavedProfile;
  onMerged(): void;
}

export function MergeOffer({ held, into, onMerged }: MergeOfferProps): ComponentChildren {
  const clash = useSignal<Clash | null>(null);
  async function merge(): Promise<void> {
    const question = { title: `${t.merge}?`, detail: t.detail(held.name), action: t.merge };
    if (held.merging?.id !== into.id && !(await confirm(question))) return;
    clash.value = null;
    try {
      await mergeInto(into);
      notify(t.merged);
      onMerged();
    } catch (error) {
      clash.value = clashIn(error);
      if (hasCode(error, "token-invalid")) {
        notify(t.dead);
        // If it is this browser's, there is nothing left to merge, and the offer goes.
        await asProfile((me) => me.read()).catch(() => {});
      } else if (hasCode(error, "stale", "limit-reached")) notify(hasCode(error, "stale") ? t.busy : t.full);
      else if (!clash.value) throw error;
    }
  }
  return (
    <div class="note stack">
      <p>{t.offer(held.name)}</p>
      {clash.value && (
        <p role="alert">
          <b>{t[clash.value.kind]}</b>{" "}
          <a href={`/${clash.value.kind === "match" ? "m" : "l"}/${clash.value.id}`}>
            {t.open[clash.value.kind]}
          </a>
        </p>
      )}
      <Action class="primary" run={merge}>
        {t.merge}
      </Action>
    </div>
  );
}
