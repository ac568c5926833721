import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { wordsOf } from "../../platform/i18n.ts";
import { grant, seatFor } from "../../play/courtesies.ts";
import type { Table } from "../../play/table.ts";
import { Action } from "../../ui/action.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { onDemand } from "../../ui/loading.tsx";

const t = wordsOf("matchCourtesies");

const GiveTime = onDemand(() => import("./panels/give-time.tsx"));

const OFFER = { action: "tie", accept: true } as const;

/** Two of the match's tools, each shown while the referee would allow it. */
export default function Courtesies({ table }: { table: Table }): ComponentChildren {
  const giving = useSignal(false);
  const show = (open: boolean) => (): void => {
    giving.value = open;
  };
  return (
    <>
      {!table.match.tieOffer && seatFor(table, OFFER) && (
        <Action class="quiet icon tie" run={() => grant(table, OFFER)}>
          {t("tie")}
        </Action>
      )}
      {seatFor(table, { action: "extend", seconds: 1 }) !== undefined && (
        <button type="button" class="quiet icon clock" onClick={show(true)}>
          {t("extend")}
        </button>
      )}
      {giving.value && (
        <Dialog title={t("extend")} onClose={show(false)}>
          <GiveTime table={table} onDone={show(false)} />
        </Dialog>
      )}
    </>
  );
}
