import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { invitedSeat, openSeats, parseLink } from "../../../../packages/match/index.ts";
import { loadCustomGames } from "../../describe/game-info.ts";
import { loadView } from "../../games/list.ts";
import { hasCode } from "../../platform/api.ts";
import { translated } from "../../platform/i18n.ts";
import { explain } from "../../platform/problems.ts";
import { openMatch } from "../../play/open.ts";
import { Table } from "../../play/table.ts";
import { privateLink, tokensIn, watchLink } from "../../saved/links.ts";
import { secretsAreDurable, secretsOf } from "../../saved/matches.ts";
import { onDemand, Pending, useLoaded } from "../../ui/loading.tsx";
import { notify } from "../../ui/notice.tsx";
import { Screen } from "./screen.tsx";

const t = translated({ en: { putBack: "Your move was put back." }, ru: { putBack: "Ваш ход отменён." } });

const Missing = onDemand(() => import("../missing.tsx"));
const Invitation = onDemand(() => import("./invitation.tsx"));
const Unavailable = onDemand(() => import("./unavailable.tsx"));

const COMPUTER_PAUSE_MS = 450;
const REOPEN_MS = 5_000;

export function MatchPage(): ComponentChildren {
  const visit = useSignal(0);
  const reopen = (): void => void visit.value++;
  // Another link to the same match differs only in its fragment, so the browser loads nothing.
  useEffect(() => {
    addEventListener("hashchange", reopen);
    return () => removeEventListener("hashchange", reopen);
  }, []);
  return <Visit key={visit.value} reopen={reopen} />;
}

function Visit({ reopen }: { reopen(): void }): ComponentChildren {
  const link = useSignal(parseLink(location.href)).value;
  const { value: table, error } = useLoaded(async (closed) => {
    if (!link) return null;
    const opened = await openMatch(link.id, tokensIn(location.href));
    const view = await loadView(opened.match.type);
    if (!view.rules) await loadCustomGames();
    const table = new Table(opened, view, {
      closed,
      onRefused: async (refusal) => notify(`${t.putBack} ${await explain(refusal)}`),
      computerPauseMs: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : COMPUTER_PAUSE_MS,
    });
    // The server has disowned the log as this page knows it, as after a restore from a backup.
    table.session.follow(closed).catch(() => setTimeout(reopen, REOPEN_MS));
    return table;
  }, []);

  const outage = hasCode(error, "unreachable", "unexpected-answer", "store-unavailable", "rate-limited");
  useEffect(() => {
    const timer = outage ? setTimeout(reopen, REOPEN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [outage]);

  if (!link || hasCode(error, "not-found")) return <Missing />;
  if (hasCode(error, "game-unavailable", "format-unsupported", "record-damaged"))
    return <Unavailable id={link.id} error={error} />;
  return table ? <Seating table={table} invite={link.invite} reopen={reopen} /> : <Pending error={error} />;
}

/** Offers a free seat if the visitor may take one, and otherwise shows the match. */
function Seating({
  table,
  invite,
  reopen,
}: {
  table: Table;
  invite: string | undefined;
  reopen(): void;
}): ComponentChildren {
  const { id, match, seats } = table;
  const declined = useSignal(false);
  const seat = invite ? invitedSeat(invite) : seats.length === 0 && openSeats(match)[0];
  // If the seat falls vacant again later, that was a reset, which ended this invitation.
  const gone = useRef(false);
  gone.current ||= !seat || !match.vacant.includes(seat) || seats.includes(seat) || !!match.result;
  const free = !!seat && !gone.current;
  const offered = free && !declined.value;

  // Where nothing can be stored, the address bar is the only place that survives a reload.
  const address = secretsAreDurable(id)
    ? watchLink(id)
    : privateLink(id, Object.keys(secretsOf(id).tokens).map(Number));
  const keepsInvite = free && !!invite;
  useEffect(() => {
    if (!keepsInvite) history.replaceState(null, "", address);
  }, [address, keepsInvite]);

  if (!offered)
    return (
      <Screen
        table={table}
        inviteSpent={!!invite && !free && seats.length === 0 && !table.tokenRefused.value}
      />
    );
  const decline = (): void => {
    declined.value = true;
  };
  return <Invitation table={table} seat={seat} invite={invite} onJoined={reopen} onDecline={decline} />;
}
