import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Level } from "../../../../../packages/games/game.ts";
import { admitComputer, NO_SEAT, notJoined, openSeats } from "../../../../../packages/match/index.ts";
import { nameOf, say } from "../../../describe/wording.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { send } from "../../../play/outbox.ts";
import { passes } from "../../../play/passes.ts";
import type { Table } from "../../../play/table.ts";
import { credentialsOf } from "../../../saved/matches.ts";
import { Action } from "../../../ui/action.tsx";
import { Dialog } from "../../../ui/dialog.tsx";

const t = wordsOf("matchWaiting");

/** For the host: a computer in place of someone who hasn't come. */
export function FillSeat({ table }: { table: Table }): ComponentChildren {
  const { id, match, game, unsent } = table;
  const asked = useSignal(0);
  const levels = game.info?.levels ?? [];
  if (
    !(NO_SEAT in credentialsOf(id)) ||
    levels.length === 0 ||
    unsent.some(({ action }) => action === "computer")
  )
    return null;
  // One open seat is as good as another.
  const spare = openSeats(match).slice(0, -1);
  const empty = notJoined(match).filter(
    (seat) => !spare.includes(seat) && passes(() => admitComputer(match, seat)),
  );
  const ask = (seat: number) => (): void => {
    asked.value = seat;
  };
  function fill(level: Level): void {
    send(id, { action: "computer", seat: asked.value, level, player: NO_SEAT, after: match.last });
    asked.value = 0;
  }
  return (
    <>
      {empty.map((seat) => (
        <Action key={seat} class="quiet" run={ask(seat)}>
          {empty.length > 1 ? t("computerFor", { name: nameOf(match, seat) }) : t("computer")}
        </Action>
      ))}
      {empty.includes(asked.value) && (
        <Dialog title={t("computer")} onClose={ask(0)}>
          <p>{t("fills")}</p>
          <div class="row fill">
            {levels.map((level) => (
              <Action key={level} run={() => fill(level)}>
                {say(`levels.${level}`)}
              </Action>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
