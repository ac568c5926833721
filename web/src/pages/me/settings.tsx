import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { LIMITS } from "../../../../packages/match/index.ts";
import { NotifyPanel } from "../../notify/panel.tsx";
import { profileSubscriber } from "../../notify/subscriber.ts";
import { wordsOf } from "../../platform/i18n.ts";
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

const t = wordsOf("meSettings");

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
    notify(t("renamed"));
  }
  async function addSeats(): Promise<void> {
    toAdopt.value = loose;
    await adoptWaiting();
    if (looseMatches().length > 0) notify(t("others"));
  }
  const replace = async (): Promise<void> => (await import("./endings.ts")).replace(t("replace"));
  const remove = async (): Promise<void> => (await import("./endings.ts")).remove(t("remove"));
  if (replacing || merging) {
    return (
      <section class="note stack">
        <p>{replacing ? t("replacing") : t("merging")}</p>
        <Action run={replacing ? replace : finishChanges}>{replacing ? t("replace") : t("retry")}</Action>
      </section>
    );
  }
  return (
    <>
      {rekeyed && <RekeyedNote held={key} />}
      <section class="sheet stack">
        <Form class="inline-form" run={saveName}>
          <label class="field name-field">
            <span>{t("name")}</span>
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
          <button type="submit">{t("save")}</button>
        </Form>
        <ProfileLink />
        <ReachWarning link={challengeLink(id)} />
        {!linkKept && (
          <div class="note stack">
            <p>{t("urge")}</p>
            <Action run={() => changeProfile(key, { linkKept: true })}>{t("kept")}</Action>
          </div>
        )}
        {loose.length > 0 && (
          <div class="note stack">
            <p>{t("loose", { count: loose.length })}</p>
            <Action run={addSeats}>{t("add")}</Action>
          </div>
        )}
      </section>
      <section class="sheet stack">
        <h2>{t("notifications")}</h2>
        <p>{t("told")}</p>
        <NotifyPanel
          key={`${key} ${rekeyed}`}
          subscriber={profileSubscriber(key)}
          plays
          withoutMail={!!rekeyed}
        />
      </section>
      <section class="sheet">
        <LinkBox kind="invite" label={t("challenge")} link={challengeLink(id)} text={t("challengeText")}>
          <p class="muted">{t("challengeDetail")}</p>
        </LinkBox>
      </section>
      <section class="sheet stack">
        <h2>{t("trouble")}</h2>
        <div class="row fill">
          <Action run={replace}>{t("replace")}</Action>
          <Action run={remove}>{t("remove")}</Action>
        </div>
      </section>
    </>
  );
}
