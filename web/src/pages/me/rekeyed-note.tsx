import type { ComponentChildren } from "preact";
import type { NewProfileSubscription } from "../../../../packages/client/types.ts";
import MailForm from "../../notify/mail-form.tsx";
import { profileSubscriber, subscribeAsReader } from "../../notify/subscriber.ts";
import { client } from "../../platform/api.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { asProfile } from "../../profile/key.ts";
import { changeProfile } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { notify } from "../../ui/notice.tsx";

const t = wordsOf("meRekeyedNote");

/** What is left to do after the key has been replaced. It stays until it is dealt with. */
export default function RekeyedNote({ held }: { held: string }): ComponentChildren {
  const server = useLoaded(() => client.server(), []).value;
  const list = useLoaded((signal) => asProfile((me) => me.leagues({ signal })), []).value;
  const running = list?.leagues.filter(({ made, phase }) => made && phase !== "finished") ?? [];
  const dismiss = (): void => changeProfile(held, { rekeyed: false });
  async function subscribe(target: NewProfileSubscription): Promise<void> {
    await subscribeAsReader(profileSubscriber(held), target);
    notify(t("sent"));
    dismiss();
  }
  return (
    <section class="note stack">
      <p>
        {t("ended")} {running.length > 0 && t("leagues")}
      </p>
      {running.map(({ id, title }) => (
        <a key={id} class="button" href={`/l/${id}`} dir="auto">
          {title}
        </a>
      ))}
      {server?.mail && <p>{t("mail")}</p>}
      {server?.mail && <MailForm subscribe={subscribe} />}
      <Action class="quiet" run={dismiss}>
        {t("done")}
      </Action>
    </section>
  );
}
