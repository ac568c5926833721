import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { isLapsedOffer, type Match } from "../../../../../packages/match/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { navigate } from "../../../platform/router.ts";
import { joinRematch, latestOffer, rematchLink, rematchStep } from "../../../play/rematch.ts";
import type { Table } from "../../../play/table.ts";
import { Action } from "../../../ui/action.tsx";
import { useRepeated } from "../../../ui/repeat.ts";

const t = wordsOf("matchRematch");

/** An offer is withdrawn in its own log, which this page doesn't follow. */
const REFRESH_MS = 5_000;

/** Give it `match.rematch` as its key. */
export default function Rematch({ table }: { table: Table }): ComponentChildren {
  const offer = useSignal<Match | null>(null);
  const step = (): ReturnType<typeof rematchStep> =>
    table.match.rematch && !offer.value ? "visit" : rematchStep(table.match, offer.value);
  async function refresh(signal?: AbortSignal): Promise<void> {
    if (!offer.value || offer.value.phase === "joining" || isLapsedOffer(offer.value))
      offer.value = await latestOffer(table.match, { signal });
  }
  useRepeated(REFRESH_MS, (signal) => refresh(signal).catch(() => {}));

  const shown = step();
  async function go(): Promise<void> {
    await refresh();
    // Agreeing to an offer that has just been withdrawn must not turn into making one.
    if (step() === "offer" && shown !== "offer") return;
    navigate(
      step() === "visit" && offer.value
        ? rematchLink(table.match, offer.value)
        : await joinRematch(table.match, offer.value),
    );
  }
  return (
    <>
      {offer.value?.phase === "joining" && <p role="status">{t("offered")}</p>}
      {offer.value && isLapsedOffer(offer.value) && <p role="status">{t("lapsed")}</p>}
      {shown && (
        <Action class="primary" run={go}>
          {shown === "offer" ? t("offer") : t("go")}
        </Action>
      )}
    </>
  );
}
