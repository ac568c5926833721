// Only under `turnlog serve --watch`: the tools of someone who is writing a game.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { TurnlogError } from "../../../../../packages/client/error.ts";
import { Transport } from "../../../../../packages/client/transport.ts";
import { NO_SEAT } from "../../../../../packages/match/index.ts";
import { nameOf } from "../../../describe/wording.ts";
import { Readable } from "../../../games/generic/readable.tsx";
import { followReloads } from "../../../games/own/reloads.ts";
import { connection } from "../../../platform/api.ts";
import { siteAddress } from "../../../platform/base.ts";
import { translated } from "../../../platform/i18n.ts";
import type { ServedTable } from "../../../play/served/table.ts";
import { secretsOf } from "../../../saved/matches.ts";
import { Choice } from "../../../../../packages/games/kit/choice.tsx";
import { Pending, useLoaded } from "../../../ui/loading.tsx";
import { report } from "../../../ui/notice.tsx";

const t = translated({
  en: {
    title: "Writing this game",
    about: "Save the rules or the board, and this page follows.",
    seat: "Look as",
    auto: "Whoever is to move",
    truth: "The true state",
  },
  ru: {
    title: "Разработка игры",
    about: "Сохраните правила или поле, и страница обновится.",
    seat: "Смотреть за",
    auto: "Того, чей ход",
    truth: "Полное состояние",
  },
});

interface TruthProps {
  id: string;
  token: string;
  last: number;
}

const WHOEVER_MOVES = 0;

/** These outlast the reopening of the page at each reload. The seats are by match. */
const chosen = signal<Record<string, number>>({});
const truthIsOpen = signal(false);

export async function begin(table: ServedTable, reopen: () => void): Promise<void> {
  followReloads(reopen);
  const seat = chosen.value[table.id];
  if (seat !== undefined) await table.session.pin(seat);
}

export function Workbench({ table }: { table: ServedTable }): ComponentChildren {
  const { id, match } = table;
  const { tokens } = secretsOf(id);
  const seats = table.seats.filter((seat) => tokens[seat]);
  const host = tokens[NO_SEAT];
  function choose(seat: number): void {
    chosen.value = { ...chosen.value, [id]: seat };
    table.session.pin(seat).catch(report);
  }
  return (
    <section class="sheet stack workbench">
      <h2>{t.title}</h2>
      <p class="muted">{t.about}</p>
      {seats.length > 1 && (
        <Choice
          legend={t.seat}
          options={[
            [WHOEVER_MOVES, t.auto],
            ...seats.map((seat): [number, string] => [seat, nameOf(match, seat)]),
          ]}
          value={chosen.value[id] ?? -1}
          onChange={choose}
        />
      )}
      {host && match.counts.deal && <TruthToggle id={id} token={host} last={match.last} />}
    </section>
  );
}

function readTruth({ id, token }: TruthProps, signal: AbortSignal): Promise<object> {
  return new Transport(siteAddress(), connection).send({ path: `/matches/${id}/truth`, token, signal });
}

/** The server shows the true state only on its own machine, so elsewhere it isn't offered. */
function TruthToggle(props: TruthProps): ComponentChildren {
  const { value, error } = useLoaded((signal) => readTruth(props, signal), [props.token]);
  if (!(value || error) || (error instanceof TurnlogError && error.code === "not-allowed")) return null;
  return (
    <details
      open={truthIsOpen.value}
      onToggle={({ currentTarget }) => {
        truthIsOpen.value = currentTarget.open;
      }}
    >
      <summary>{t.truth}</summary>
      {truthIsOpen.value && <Truth {...props} />}
    </details>
  );
}

function Truth(props: TruthProps): ComponentChildren {
  const { value, error } = useLoaded((signal) => readTruth(props, signal), [props.last, props.token]);
  if (!value) return <Pending error={error} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide state scrolls, and so needs the keyboard's focus
    <section class="generic-state" tabIndex={0} aria-label={t.truth}>
      <Readable value={value} />
    </section>
  );
}
