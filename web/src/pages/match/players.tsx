import type { ComponentChildren } from "preact";
import { allSeats, deadlineOf } from "../../../../packages/match/index.ts";
import { nameOf, placeInWords } from "../../describe/wording.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { isHandedOver } from "../../play/people.ts";
import type { Table } from "../../play/table.ts";
import { onDemand } from "../../ui/loading.tsx";
import { News, Remark } from "./leavers.tsx";

const t = wordsOf("matchPlayers");

const Ending = onDemand(() => import("./ending.tsx"));
const Countdown = onDemand(() => import("./countdown.tsx"));

export function Players({ table }: { table: Table }): ComponentChildren {
  const { match, seats, turn, seat: own = 0 } = table;
  const sides = table.session.sides.value;
  const deadline = deadlineOf(match, own);
  return (
    <>
      <ul class="players">
        {allSeats(match).map((seat) => {
          const bot = match.players.some(({ player, kind }) => player === seat && kind === "bot");
          const remark = match.vacant.includes(seat)
            ? !match.result && t("away")
            : seats.length === 1 && seats[0] === seat
              ? t("you")
              : bot && t("bot");
          const place = table.browsing.value === null && match.result?.places?.[seat - 1];
          return (
            <li key={seat} class={`seat-${seat}`} aria-current={turn.includes(seat)}>
              <bdi>{nameOf(match, seat)}</bdi> {remark && <small>{remark}</small>}
              {isHandedOver(match, seat) && <small class="remark">{t("handedOver")}</small>}
              {sides && <small class="remark">{sides[seat - 1]}</small>}
              <Remark table={table} seat={seat} />
              {place && <small class={place === 1 ? "remark first" : "remark"}>{placeInWords(place)}</small>}
            </li>
          );
        })}
      </ul>
      {deadline && <Countdown match={match} deadline={deadline} onExpiry={() => table.session.nudge()} />}
      <News table={table} />
      {match.result && table.browsing.value === null && <Ending table={table} result={match.result} />}
    </>
  );
}
