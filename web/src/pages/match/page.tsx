import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { pause, retryPause } from "../../../../packages/client/timing.ts";
import { parseLink, reopens } from "../../../../packages/match/index.ts";
import { loadBoard } from "../../games/game.ts";
import { games, loadGames } from "../../games/list.ts";
import { followReloads } from "../../games/reloads.ts";
import { hasCode } from "../../platform/api.ts";
import { type Opened, openMatch, PATIENCE_MS } from "../../play/open.ts";
import { sitDown } from "../../play/sit-down.ts";
import type { Table } from "../../play/table.ts";
import { tokensIn } from "../../saved/links.ts";
import { onDemand, Pending, useLoaded } from "../../ui/loading.tsx";
import { Entrance } from "./entrance.tsx";
import { Screen } from "./screen.tsx";

const Missing = onDemand(() => import("../missing.tsx"));
const Unavailable = onDemand(() => import("./unavailable.tsx"));

const COMPUTER_PAUSE_MS = 450;
const REOPEN_MS = 5_000;

export function MatchPage(): ComponentChildren {
  const visit = useSignal(0);
  const reopen = (): void => void visit.value++;
  // Another link to the same match differs only in its fragment, so the browser loads nothing.
  useLayoutEffect(() => {
    addEventListener("hashchange", reopen);
    return () => removeEventListener("hashchange", reopen);
  }, []);
  return <Visit key={visit.value} reopen={reopen} />;
}

/** The match, its game's board if that will load, and a table set with them. */
async function arrive(
  id: string,
  closed: AbortSignal,
): Promise<{ opened: Opened; table: Table; failure: unknown }> {
  // With a list from an earlier visit, a poor connection needn't keep the player waiting.
  const listed =
    games.peek().length > 0
      ? Promise.race([loadGames().catch(() => {}), pause(PATIENCE_MS, closed)])
      : loadGames();
  const [opened] = await Promise.all([openMatch(id, tokensIn(location.href)), listed]);
  const { type } = opened.match;
  let failure: unknown;
  const board = await loadBoard(type)
    .catch(() => loadBoard(type))
    .catch((error: unknown) => {
      failure = error;
      return {};
    });
  const computerPauseMs = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : COMPUTER_PAUSE_MS;
  return { opened, table: await sitDown(opened, board, { closed, computerPauseMs }), failure };
}

/** Tries a board again, for as long as it takes. The server may have a newer one by then. */
async function awaitBoard(type: string, closed: AbortSignal): Promise<void> {
  for (let failures = 2; ; failures++) {
    await pause(retryPause(failures), closed);
    closed.throwIfAborted();
    if (
      await loadGames()
        .then(() => loadBoard(type))
        .catch(() => null)
    )
      return;
  }
}

function Visit({ reopen }: { reopen(): void }): ComponentChildren {
  const link = useSignal(parseLink(location.href)).value;
  const cameTo = useRef<"challenge" | "open" | false>(false);

  const { value: sitting, error } = useLoaded(async (closed) => {
    if (!link) return null;
    const { opened, table, failure } = await arrive(link.id, closed);
    const { type, seats, result, rematchOf } = opened.match;
    // Whoever leaves an open seat is a visitor again.
    const visits = table.seats.every((seat) => reopens(opened.match, seat));
    const open = seats.includes("open") && !rematchOf && visits && "open";
    cameTo.current = !result && (opened.challenged ? "challenge" : open);
    // The server has disowned the log as this page knows it, as after a restore from a backup.
    table.session.follow(closed).catch(() => setTimeout(reopen, REOPEN_MS));
    if (failure) awaitBoard(type, closed).then(reopen, () => {});
    followReloads(reopen);
    return { table, failure };
  }, []);

  const outage = hasCode(error, "unreachable", "unexpected-answer", "store-unavailable", "rate-limited");
  useEffect(() => {
    const timer = outage ? setTimeout(reopen, REOPEN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [outage]);

  if (!link || hasCode(error, "not-found")) return <Missing />;
  if (hasCode(error, "game-unavailable", "format-unsupported", "record-damaged"))
    return <Unavailable id={link.id} error={error} />;
  if (!sitting) return <Pending error={error} />;
  return link.invite || cameTo.current ? (
    <Entrance {...sitting} invite={link.invite} challenged={!link.invite && cameTo.current === "challenge"} />
  ) : (
    <Screen {...sitting} />
  );
}
