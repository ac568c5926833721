import type { ComponentChildren } from "preact";
import { hasCode } from "../../platform/api.ts";
import { BASE } from "../../platform/base.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { navigate } from "../../platform/router.ts";
import { isDurable } from "../../platform/storage.ts";
import { clientFor, finishChanges } from "../../profile/key.ts";
import { switchProfile } from "../../profile/manage.ts";
import { takeWayBack } from "../../profile/way-back.ts";
import { liveKey, profile } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { Pending, useLoaded } from "../../ui/loading.tsx";
import { MergeOffer } from "./merge-offer.tsx";

const t = wordsOf("meArrival");

function goOn(): void {
  // The key leaves the browser's history, unless that is the only place to keep it.
  if (isDurable("profile")) history.replaceState(null, "", `${BASE}/me`);
  navigate(takeWayBack());
}

/** Showing it changes nothing, since anyone can send a link, and mail scanners open them. */
export default function Arrival({ offered }: { offered: string }): ComponentChildren {
  const { value: found, error } = useLoaded((signal) => clientFor(offered).read({ signal }), []);
  if (hasCode(error, "token-invalid")) {
    return (
      <div class="narrow sheet stack missing">
        <h1>{t("dead")}</h1>
        <p>{t("why")}</p>
        <a class="button primary" href="/">
          {t("home")}
        </a>
      </div>
    );
  }
  if (!found) return <Pending error={error} />;

  const { id, name } = found;
  const next = { id, name, key: offered };
  const held = profile.value;
  const other = held && (liveKey() || held.merging) && held.id !== id && held;
  async function use(): Promise<void> {
    await finishChanges();
    switchProfile(next);
    goOn();
  }
  return (
    <div class="narrow sheet stack">
      <h1>
        {t("title")}: <bdi>{name}</bdi>
      </h1>
      <p>{t("about")}</p>
      {other && <MergeOffer held={other} into={next} onMerged={goOn} />}
      {other && <p>{t("other", { name: other.name })}</p>}
      <Action class={other ? "" : "primary large"} run={use}>
        {t("use")}
      </Action>
      <a class="button quiet" href="/">
        {t("no")}
      </a>
    </div>
  );
}
