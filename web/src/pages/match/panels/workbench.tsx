// Only under `turnlog serve --watch`: the tools of someone who is writing a game.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { TurnlogError } from "../../../../../packages/client/error.ts";
import { Transport } from "../../../../../packages/client/transport.ts";
import { Choice } from "../../../../../packages/games/kit/choice.tsx";
import { NO_SEAT } from "../../../../../packages/match/index.ts";
import { nameOf } from "../../../describe/wording.ts";
import { Readable } from "../../../games/generic/readable.tsx";
import { connection } from "../../../platform/api.ts";
import { siteAddress } from "../../../platform/base.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { pinned } from "../../../play/viewing.ts";
import { secretsOf } from "../../../saved/matches.ts";
import { Pending, useLoaded } from "../../../ui/loading.tsx";
import { report } from "../../../ui/notice.tsx";

const t = wordsOf("matchWorkbench");

interface TruthProps {
  id: string;
  token: string;
  last: number;
}

const WHOEVER_MOVES = 0;

/** It outlasts the reopening of the page at each reload. */
const truthIsOpen = signal(false);

export default function Workbench({ table }: { table: Table }): ComponentChildren {
  const { id, match } = table;
  const { tokens } = secretsOf(id);
  const seats = table.seats.filter((seat) => tokens[seat]);
  const host = tokens[NO_SEAT];
  function choose(seat: number): void {
    pinned.value = { ...pinned.value, [id]: seat };
    table.session.show().catch(report);
  }
  return (
    <section class="sheet stack workbench">
      <h2>{t("title")}</h2>
      <p class="muted">{t("about")}</p>
      {seats.length > 1 && (
        <Choice
          legend={t("seat")}
          options={[
            [WHOEVER_MOVES, t("auto")],
            ...seats.map((seat): [number, string] => [seat, nameOf(match, seat)]),
          ]}
          value={pinned.value[id] ?? -1}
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
      <summary>{t("truth")}</summary>
      {truthIsOpen.value && <Truth {...props} />}
    </details>
  );
}

function Truth(props: TruthProps): ComponentChildren {
  const { value, error } = useLoaded((signal) => readTruth(props, signal), [props.last, props.token]);
  if (!value) return <Pending error={error} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide state scrolls, and so needs the keyboard's focus
    <section class="generic-state" tabIndex={0} aria-label={t("truth")}>
      <Readable value={value} />
    </section>
  );
}
