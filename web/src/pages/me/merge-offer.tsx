import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { TurnlogError } from "../../../../packages/client/error.ts";
import { hasCode } from "../../platform/api.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { asProfile } from "../../profile/key.ts";
import { mergeInto } from "../../profile/manage.ts";
import type { SavedProfile } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { notify } from "../../ui/notice.tsx";

const t = wordsOf("meMergeOffer");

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
    const question = {
      title: `${t("merge")}?`,
      detail: t("detail", { name: held.name }),
      action: t("merge"),
    };
    if (held.merging?.id !== into.id && !(await confirm(question))) return;
    clash.value = null;
    try {
      await mergeInto(into);
      notify(t("merged"));
      onMerged();
    } catch (error) {
      clash.value = clashIn(error);
      if (hasCode(error, "token-invalid")) {
        notify(t("dead"));
        // If it is this browser's, there is nothing left to merge, and the offer goes.
        await asProfile((me) => me.read()).catch(() => {});
      } else if (hasCode(error, "stale", "limit-reached"))
        notify(hasCode(error, "stale") ? t("busy") : t("full"));
      else if (!clash.value) throw error;
    }
  }
  return (
    <div class="note stack">
      <p>{t("offer", { name: held.name })}</p>
      {clash.value && (
        <p role="alert">
          <b>{t(clash.value.kind)}</b>{" "}
          <a href={`/${clash.value.kind === "match" ? "m" : "l"}/${clash.value.id}`}>
            {t(`open.${clash.value.kind}`)}
          </a>
        </p>
      )}
      <Action class="primary" run={merge}>
        {t("merge")}
      </Action>
    </div>
  );
}
