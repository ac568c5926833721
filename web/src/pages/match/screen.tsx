import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { NO_SEAT, onlyComputers, takesPlans } from "../../../../packages/match/index.ts";
import { headline, nameOf, rulingOn } from "../../describe/wording.ts";
import { isFreeform } from "../../games/list.ts";
import { describeOptions, describePlayed, titleOf } from "../../games/words.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { load } from "../../platform/storage.ts";
import type { Obstacle } from "../../play/joining.ts";
import { isBetweenPeople } from "../../play/people.ts";
import type { Table } from "../../play/table.ts";
import { listed } from "../../profile/list.ts";
import { privateLink } from "../../saved/links.ts";
import { boundSeats, credentialsOf, secretsAreDurable, secretsOf } from "../../saved/matches.ts";
import { profile } from "../../saved/profile.ts";
import { onDemand } from "../../ui/loading.tsx";
import { notify, report } from "../../ui/notice.tsx";
import { words } from "../../ui/sending.tsx";
import { useTitle } from "../../ui/title.ts";
import { Actions } from "./actions.tsx";
import { History } from "./history.tsx";
import { ConfirmMove } from "./panels/confirm-move.tsx";
import { Players } from "./players.tsx";
import { Stage } from "./stage.tsx";
import { Tools } from "./tools.tsx";

const t = wordsOf("matchScreen");
const analysing = wordsOf("matchAnalysis");
const confirming = wordsOf("matchConfirm");

const Waiting = onDemand(() => import("./panels/waiting.tsx"));
const Result = onDemand(() => import("./panels/result.tsx"));
const Requests = onDemand(() => import("./panels/requests.tsx"));
const AnalysisPanel = onDemand(() => import("./panels/analysis.tsx"));
const Onward = onDemand(() => import("./panels/onward.tsx"), true);
const Plan = onDemand(() => import("./panels/plan.tsx"), true);
const Ruling = onDemand(() => import("./panels/ruling.tsx"), true);
const SeatNote = onDemand(() => import("./panels/seat-note.tsx"));
const SeatAdvice = onDemand(() => import("./panels/seat-advice.tsx"));

interface ScreenProps {
  table: Table;
  /** Why the game's board didn't load, if it didn't. */
  failure: unknown;
  /** The seat that a visitor has put off taking, or why they can't have the one that they came for. */
  offer?: number | Obstacle;
  onJoin?(): void;
}

export function Screen({ table, failure, offer, onJoin }: ScreenProps): ComponentChildren {
  const { id, match, seats } = table;
  const { counts } = match;
  const { tokens, linkKept } = secretsOf(id);
  // A solo game is over when its board says so, whether or not the server has heard.
  const shown = table.forecast.match.result ? table.forecast.match : match;
  // A match that was called off says so itself.
  const overruled = match.result?.reason !== "cancelled" && match.result && rulingOn(match, seats);
  const status =
    table.sending && !shown.result ? `${words("sending")}…` : overruled || headline(shown, seats, table.turn);
  const calling = table.myTurn && match.seats.length > 1;
  useTitle(`${status} · ${titleOf(match.type)}`, calling);

  // Where nothing can be stored, the address bar is the only place that survives a reload.
  const address = privateLink(id, secretsAreDurable(id) ? [] : Object.keys(tokens).map(Number));
  // An invitation stays there, so that a reload can offer the seat again or say again why it can't.
  const keepsAddress = offer !== undefined;
  useEffect(() => {
    if (!keepsAddress) history.replaceState(null, "", address);
  }, [address, keepsAddress]);

  const called = useRef(calling);
  useEffect(() => {
    if (calling && !called.current && load("sound"))
      import("../../platform/sound.ts").then(({ chime }) => chime(), report);
    called.current = calling;
  }, [calling]);

  const past = table.browsing.value !== null;
  const [analysis, unconfirmed] = [table.analysis.value, table.confirming.move];
  const aside = analysis ? analysing("title") : past ? t("past") : unconfirmed && confirming("unsent");
  const [planner] =
    seats.length === 1 && table.game.rules && takesPlans({ match, game: table.game.admitted }) ? seats : [];
  // What a closing panel leaves under a finger doesn't take the rest of a double tap.
  const wasDocked = useRef(false);
  const isDocked = !!(analysis ?? unconfirmed);
  wasDocked.current ||= isDocked;
  useEffect(() => () => void (table.confirming.move && notify(confirming("left"))), []);
  const involved = seats.length > 0 || NO_SEAT in credentialsOf(id);
  const waiting = involved && !match.result && match.vacant.length > 0;
  const urged =
    seats.length > 0 &&
    !match.result &&
    !waiting &&
    !linkKept &&
    !(seats.some((seat) => boundSeats(id).includes(seat)) && profile.value?.linkKept) &&
    isBetweenPeople(match);
  const advised = urged || !secretsAreDurable(id);
  const displaced = table.holding.displaced || listed().some((entry) => entry.id === id && entry.handedOver);
  const refused = table.session.tokenRefused.value && !boundSeats(id).includes(NO_SEAT);
  const loss = typeof offer !== "number" && (displaced ? "displaced" : refused && "refused");
  // A notice's link holds no secret, so a player who opens it in another browser arrives as a watcher.
  const mayPlay = !involved && !onlyComputers(match) && (!match.result || isBetweenPeople(match));
  const watching = profile.value?.ended && !match.result ? "key" : mayPlay && "watching";
  const note = seats.length === 0 && (loss || (offer ?? watching));

  return (
    <div class={match.seats.length === 1 && seats.length === 1 ? "match solo" : "match"}>
      <div class="match-head stack">
        <section class="sheet summary">
          <h1>
            {titleOf(match.type)} <small>{describeOptions(match.type, match.options)}</small>
            {match.league && <a href={`/l/${match.league}`}>{t("league")}</a>}
          </h1>
          <Players table={table} />
          <p class={!past && !analysis && (table.myTurn || match.result) ? "status marked" : "status"}>
            <span>{aside || status}</span>
          </p>
          <Announcer table={table} status={status} />
        </section>
        {match.result && match.league && <Ruling table={table} league={match.league} />}
        {waiting && <Waiting table={table} />}
        {note && <SeatNote match={match} offer={note} onJoin={onJoin} />}
        {advised && seats.length === 0 && <SeatAdvice table={table} />}
      </div>
      <Stage table={table} failure={failure} />
      <div class={wasDocked.current && !isDocked ? "match-side stack arriving" : "match-side stack"}>
        {analysis && <AnalysisPanel table={table} analysis={analysis} />}
        {!analysis && unconfirmed && <ConfirmMove table={table} move={unconfirmed} />}
        {planner && match.phase === "playing" && <Plan table={table} seat={planner} />}
        {!analysis && !past && seats.length > 0 && !table.myTurn && <Onward table={table} />}
        {!analysis && (match.result ? <Result table={table} /> : involved && <Actions table={table} />)}
        {!match.result && (counts["undo-request"] || counts.tie || counts.extend) && (
          <Requests table={table} />
        )}
        {advised && seats.length > 0 && <SeatAdvice table={table} />}
        {match.counts.deal && !analysis && !isFreeform(match.type) && <History table={table} />}
        <Tools table={table} />
      </div>
    </div>
  );
}

/** For screen readers. The key makes a move that repeats the last one's words count as news. */
function Announcer({ table, status }: { table: Table; status: string }): ComponentChildren {
  const { match, game } = table;
  const { last, ply } = (table.analysis.value ?? table).scene.value;
  const solo = match.seats.length === 1;
  const settled = last && last.words !== null && (last.draw || !game.rules?.draw);
  const move = settled
    ? `${solo ? "" : `${nameOf(match, last.player)}: `}${describePlayed(game, last)}. `
    : "";
  const state =
    table.browsing.value === null && !table.analysis.value && (!solo || match.result) ? status : "";
  return (
    <div class="visually-hidden" role="log">
      <p key={ply}>{move + state}</p>
    </div>
  );
}
