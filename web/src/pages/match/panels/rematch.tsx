import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { isLapsedOffer, type Match, notJoined } from "../../../../../packages/match/index.ts";
import { Answers } from "../../../describe/answers.tsx";
import { OfferedTerms } from "../../../describe/offered-terms.tsx";
import { wordsOf } from "../../../platform/i18n.ts";
import { navigate } from "../../../platform/router.ts";
import { declineRematch, joinRematch, latestOffer, rematchLink, rematchStep } from "../../../play/rematch.ts";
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
    // A press agrees only to what it was shown: not to an offer whose terms hadn't come, nor to making a new one.
    if (step() !== shown && step() !== "visit" && shown !== "offer") return;
    navigate(
      step() === "visit" && offer.value
        ? rematchLink(table.match, offer.value)
        : await joinRematch(table.match, offer.value),
    );
  }
  const offered = offer.value;
  const seat = offered && table.seats.find((held) => notJoined(offered).includes(held));
  if (shown === "accept" && seat) {
    return (
      <div class="stack arriving">
        <p role="status">{t("terms")}</p>
        <OfferedTerms match={offered} seat={seat} />
        <Answers
          accept={go}
          decline={() => declineRematch(table.match, offered, seat).then(() => refresh())}
        />
      </div>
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
