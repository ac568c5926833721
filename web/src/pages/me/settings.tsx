import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { LIMITS } from "../../../../packages/match/index.ts";
import { NotifyPanel } from "../../notify/panel.tsx";
import { profileSubscriber } from "../../notify/subscriber.ts";
import { plural, translated } from "../../platform/i18n.ts";
import { adoptWaiting, looseMatches } from "../../profile/adopt.ts";
import { asProfile, finishChanges } from "../../profile/key.ts";
import { challengeLink } from "../../profile/links.ts";
import { rename } from "../../profile/manage.ts";
import { changeProfile, type SavedProfile, toAdopt } from "../../saved/profile.ts";
import { Action, Form } from "../../ui/action.tsx";
import { LinkBox } from "../../ui/link-box.tsx";
import { onDemand, useLoaded } from "../../ui/loading.tsx";
import { notify } from "../../ui/notice.tsx";
import { ProfileLink } from "../../ui/profile-link.tsx";
import { ReachWarning } from "../../ui/reach-warning.tsx";

const t = translated({
  en: {
    name: "Your name",
    save: "Save",
    renamed: "Saved. Matches that have begun keep the old name.",
    urge: "Save this link now. If the browser forgets it, you may lose your matches.",
    kept: "I have saved it",
    notifications: "Notifications",
    told: "Set them once, and hear of your turn in every match, and of challenges.",
    challenge: "Link to challenge you",
    challengeDetail: "Give it to anyone. Their challenges come to your home page.",
    challengeText: "Challenge me on Turnlog",
    loose: (count: number) =>
      `This browser has seats outside the profile in ${plural(count, "match", "matches")}. If you add them, whoever holds the profile's link gets them.`,
    add: "Add them",
    others: "Some seats belong to another profile. If it is yours, open its link here to merge the two.",
    merging: "The profiles are being merged, and the server hasn't answered yet.",
    retry: "Try again",
    trouble: "The link has leaked, or you are leaving",
    replace: "Replace the key",
    replacing: "The key is being replaced, and the server hasn't answered yet.",
    remove: "Delete the profile",
  },
  ru: {
    name: "Ваше имя",
    save: "Сохранить",
    renamed: "Сохранено. В начатых партиях останется прежнее имя.",
    urge: "Сохраните эту ссылку сейчас. Если браузер её забудет, вы можете потерять свои партии.",
    kept: "Ссылка сохранена",
    notifications: "Уведомления",
    told: "Настройте их один раз и узнавайте о своём ходе в каждой партии и о вызовах.",
    challenge: "Ссылка для вызова",
    challengeDetail: "Её можно давать всем. Вызовы появятся у вас на главной странице.",
    challengeText: "Вызовите меня на партию в Turnlog",
    loose: (count) =>
      `У этого браузера есть места вне профиля в ${plural(count, "партии", "партиях")}. Если их добавить, они достанутся любому, у кого есть ссылка профиля.`,
    add: "Добавить их",
    others:
      "Часть мест принадлежит другому профилю. Если он ваш, откройте здесь его ссылку и объедините профили.",
    merging: "Профили объединяются, и сервер ещё не ответил.",
    retry: "Повторить",
    trouble: "Ссылка утекла, или вы уходите",
    replace: "Заменить ключ",
    replacing: "Ключ заменяется, и сервер ещё не ответил.",
    remove: "Удалить профиль",
  },
});

const RekeyedNote = onDemand(() => import("./rekeyed-note.tsx"));

export default function Settings({ held }: { held: SavedProfile }): ComponentChildren {
  const { id, key, linkKept, replacing, merging, rekeyed } = held;
  // Another device may have changed the name or the key. Offline, the page shows what was saved.
  useLoaded(
    (signal) => asProfile(async (me) => changeProfile(me.key, { name: (await me.read({ signal })).name })),
    [],
  );
  const typed = useSignal<string | null>(null);
  const loose = looseMatches();

  async function saveName(): Promise<void> {
    await rename((typed.value ?? held.name).trim());
    typed.value = null;
    notify(t.renamed);
  }
  async function addSeats(): Promise<void> {
    toAdopt.value = loose;
    await adoptWaiting();
    if (looseMatches().length > 0) notify(t.others);
  }
  const replace = async (): Promise<void> => (await import("./endings.ts")).replace(t.replace);
  const remove = async (): Promise<void> => (await import("./endings.ts")).remove(t.remove);
  if (replacing || merging) {
    return (
      <section class="note stack">
        <p>{replacing ? t.replacing : t.merging}</p>
        <Action run={replacing ? replace : finishChanges}>{replacing ? t.replace : t.retry}</Action>
      </section>
    );
  }
  return (
    <>
      {rekeyed && <RekeyedNote held={key} />}
      <section class="sheet stack">
        <Form class="inline-form" run={saveName}>
          <label class="field name-field">
            <span>{t.name}</span>
            <input
              required
              pattern=".*\S.*"
              autocomplete="nickname"
              maxLength={LIMITS.nameLength}
              value={typed.value ?? held.name}
              onInput={({ currentTarget }) => {
                typed.value = currentTarget.value;
              }}
            />
          </label>
          <button type="submit">{t.save}</button>
        </Form>
        <ProfileLink />
        <ReachWarning link={challengeLink(id)} />
        {!linkKept && (
          <div class="note stack">
            <p>{t.urge}</p>
            <Action run={() => changeProfile(key, { linkKept: true })}>{t.kept}</Action>
          </div>
        )}
        {loose.length > 0 && (
          <div class="note stack">
            <p>{t.loose(loose.length)}</p>
            <Action run={addSeats}>{t.add}</Action>
          </div>
        )}
      </section>
      <section class="sheet stack">
        <h2>{t.notifications}</h2>
        <p>{t.told}</p>
        <NotifyPanel
          key={`${key} ${rekeyed}`}
          subscriber={profileSubscriber(key)}
          plays
          withoutMail={!!rekeyed}
        />
      </section>
      <section class="sheet">
        <LinkBox kind="invite" label={t.challenge} link={challengeLink(id)} text={t.challengeText}>
          <p class="muted">{t.challengeDetail}</p>
        </LinkBox>
      </section>
      <section class="sheet stack">
        <h2>{t.trouble}</h2>
        <div class="row fill">
          <Action run={replace}>{t.replace}</Action>
          <Action run={remove}>{t.remove}</Action>
        </div>
      </section>
    </>
  );
}
