import type { ComponentChildren } from "preact";
import { hasCode } from "../../platform/api.ts";
import { BASE } from "../../platform/base.ts";
import { plural, translated } from "../../platform/i18n.ts";
import { navigate } from "../../platform/router.ts";
import { isDurable } from "../../platform/storage.ts";
import { looseMatches } from "../../profile/adopt.ts";
import { clientFor } from "../../profile/key.ts";
import { switchProfile } from "../../profile/manage.ts";
import { liveKey, profile, toAdopt } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { Pending, useLoaded } from "../../ui/loading.tsx";

const t = translated({
  en: {
    title: "Profile",
    about:
      "This link brings the profile's matches to this browser. Matches that you start here will join it, so use only a link of your own.",
    other: (name: string) =>
      `This browser now uses another profile, ${name}. That one keeps its matches, and its page here will offer the way back.`,
    loose: (count: number) =>
      `This browser has seats of its own in ${plural(count, "match", "matches")}. If you add them, whoever holds this link gets them, and they leave any other profile.`,
    use: "Use this profile here",
    add: "Use it and add my seats",
    no: "Not now",
    dead: "This link doesn't work",
    why: "Its key was replaced, the profile was deleted, or the link was cut short. Nothing in this browser has changed.",
    home: "To the home page",
  },
  ru: {
    title: "Профиль",
    about:
      "Эта ссылка откроет партии профиля в этом браузере. В него войдут и партии, начатые здесь, поэтому открывайте только свою ссылку.",
    other: (name) =>
      `Сейчас в этом браузере другой профиль: ${name}. Его партии останутся при нём, а вернуться к нему можно со страницы профиля.`,
    loose: (count) =>
      `У этого браузера есть свои места в ${plural(count, "партии", "партиях")}. Если их добавить, они достанутся любому, у кого есть эта ссылка, и уйдут из другого профиля.`,
    use: "Открыть профиль здесь",
    add: "Открыть и добавить мои места",
    no: "Не сейчас",
    dead: "Эта ссылка не работает",
    why: "Ключ заменили, профиль удалён, или ссылка обрезана. В этом браузере ничего не изменилось.",
    home: "На главную",
  },
});

/** Showing it changes nothing, since anyone can send a link, and mail scanners open them. */
export default function Arrival({ offered }: { offered: string }): ComponentChildren {
  const { value: found, error } = useLoaded((signal) => clientFor(offered).read({ signal }), []);
  if (hasCode(error, "token-invalid")) {
    return (
      <div class="narrow sheet stack missing">
        <h1>{t.dead}</h1>
        <p>{t.why}</p>
        <a class="button primary" href="/">
          {t.home}
        </a>
      </div>
    );
  }
  if (!found) return <Pending error={error} />;

  const { id, name } = found;
  const loose = looseMatches(id);
  const use = (adding: string[]) => (): void => {
    switchProfile({ id, name, key: offered });
    toAdopt.value = adding;
    // The key leaves the browser's history, unless that is the only place to keep it.
    if (isDurable("profile")) history.replaceState(null, "", `${BASE}/me`);
    navigate("/");
  };
  return (
    <div class="narrow sheet stack">
      <h1>
        {t.title}: <bdi>{name}</bdi>
      </h1>
      <p>{t.about}</p>
      {liveKey() && profile.value?.id !== id && <p class="note">{t.other(`${profile.value?.name}`)}</p>}
      <Action class="primary large" run={use([])}>
        {t.use}
      </Action>
      {loose.length > 0 && (
        <div class="note stack">
          <p>{t.loose(loose.length)}</p>
          <Action run={use(loose)}>{t.add}</Action>
        </div>
      )}
      <a class="button quiet" href="/">
        {t.no}
      </a>
    </div>
  );
}
