import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { parseLink, reopens, takesBatches } from "../../../../packages/match/index.ts";
import { isFreeform } from "../../describe/game-info.ts";
import { findGame } from "../../games/list.ts";
import { hasCode } from "../../platform/api.ts";
import { type Opened, openMatch } from "../../play/open.ts";
import { Table } from "../../play/table.ts";
import { tokensIn } from "../../saved/links.ts";
import { onDemand, Pending, useLoaded } from "../../ui/loading.tsx";
import { Screen } from "./screen.tsx";

const Missing = onDemand(() => import("../missing.tsx"));
const Entrance = onDemand(() => import("./entrance.tsx"));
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

async function sitDown(opened: Opened, closed: AbortSignal, reopen: () => void): Promise<Table> {
  const { match } = opened;
  const { seed } = match;
  const surroundings = {
    closed,
    computerPauseMs: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : COMPUTER_PAUSE_MS,
  };
  if (isFreeform(match.type)) return (await import("./freeform.tsx")).default(opened, surroundings);
  const view = await findGame(match.type)?.view();
  if (!view?.rules) return (await import("./served/open.tsx")).openServed(opened, surroundings, reopen);
  if (match.result || !takesBatches({ match, game: { rules: view.rules } }))
    return new Table(opened, view, surroundings);
  const [{ SoloTable }, draws] = await Promise.all([
    import("../../play/solo/table.ts"),
    seed && import("../../play/solo/chance.ts").then(({ chanceOf }) => chanceOf(seed)),
  ]);
  return new SoloTable(opened, view, surroundings, draws || undefined);
}

function Visit({ reopen }: { reopen(): void }): ComponentChildren {
  const link = useSignal(parseLink(location.href)).value;
  const cameTo = useRef<"challenge" | "open" | false>(false);
  const { value: table, error } = useLoaded(async (closed) => {
    if (!link) return null;
    const opened = await openMatch(link.id, tokensIn(location.href));
    const { seats, result, rematchOf } = opened.match;
    const table = await sitDown(opened, closed, reopen);
    // Whoever leaves an open seat is a visitor again.
    const visits = table.seats.every((seat) => reopens(opened.match, seat));
    const open = seats.includes("open") && !rematchOf && visits && "open";
    cameTo.current = !result && (opened.challenged ? "challenge" : open);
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
  if (!table) return <Pending error={error} />;
  return link.invite || cameTo.current ? (
    <Entrance
      table={table}
      invite={link.invite}
      challenged={!link.invite && cameTo.current === "challenge"}
    />
  ) : (
    <Screen table={table} />
  );
}
