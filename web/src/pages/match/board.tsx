import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BoardModule, BoardProps } from "../../../../packages/games/board.ts";
import { allSeats, firstOf } from "../../../../packages/match/index.ts";
import { nameOf } from "../../describe/wording.ts";
import { Drawn } from "../../games/drawn.tsx";
import { describePlayed, nameMove, sayOf } from "../../games/words.ts";
import { reader, wordsOf } from "../../platform/i18n.ts";
import type { Scene } from "../../play/scene.ts";
import type { Table } from "../../play/table.ts";
import { draftOf, saveDraft, saveSettings, settingsOf } from "../../saved/boards.ts";
import { confirm } from "../../ui/confirm.tsx";
import { onDemand } from "../../ui/loading.tsx";

const t = wordsOf("ownBoard");

const Generic = onDemand(() => import("../../games/generic/view.tsx"));

/** The game's own board, or else the generic one. `failure` is why its module didn't load. */
export function Board({ table, failure }: { table: Table; failure: unknown }): ComponentChildren {
  const { board, info } = table.game;
  const [thrown, setThrown] = useState<{ error: unknown } | null>(null);

  // A board whose handlers throw is as unplayable as one that can't draw.
  useEffect(() => {
    const blame = ({ filename, error }: ErrorEvent): void => {
      if (info?.board && filename?.includes(info.board)) setThrown({ error });
    };
    addEventListener("error", blame);
    return () => removeEventListener("error", blame);
  }, []);

  const scene = table.analysis.value?.scene.value ?? table.confirming.scene.value ?? table.scene.value;
  const props = boardProps(table, scene);
  if (typeof board.default === "function" && !thrown) {
    return (
      <div class="own">
        <Drawn draw={framed(board.default)} props={props} onError={(error) => setThrown({ error })} />
      </div>
    );
  }
  return (
    <>
      {info?.board && (
        <div class="note own-failure" role="alert">
          {t(failure ? "load" : thrown ? "threw" : "export")}{" "}
          {thrown && <code lang="en">{String(thrown.error)}</code>}
          {!!failure && (
            <details>
              <summary>{t("cause")}</summary>
              <code lang="en">{String(failure)}</code>
            </details>
          )}
        </div>
      )}
      {(table.match.counts.deal || isPlacing(table)) && <Generic table={table} scene={scene} props={props} />}
    </>
  );
}

/** A board that brings no `.board` of its own, with the sizes and marks that go with that, is put in one. */
function framed(draw: BoardModule["default"]): BoardModule["default"] {
  return async (element, props) => {
    await draw(element, props);
    element.parentElement?.classList.toggle(
      "board",
      !!element.firstChild && !element.querySelector(".board"),
    );
  };
}

/** True while the viewer has a hidden setup to make, or one to look at. */
export function isPlacing(table: Table): boolean {
  const { match, viewer } = table;
  return (
    !!viewer && !match.result && !match.counts.deal && (table.allows("prepare", viewer) || !!setupOf(table))
  );
}

function setupOf({ seats, session, unsent, viewer }: Table): object | null {
  const sending = unsent.find((command) => command.action === "prepare" && command.player === viewer);
  // Another device may have handed in a different setup first.
  return (
    (seats.length === 1 && session.setup.value) || (sending?.action === "prepare" ? sending.setup : null)
  );
}

/** Whether to go on with a move of the match, after any question that the game has about it. */
export async function passesWarning(table: Table, move: object): Promise<boolean> {
  const { position, ply } = table.scene.value;
  const warning = table.game.board.warning?.({ before: position, move }, sayOf(table.game.info));
  // The match may move on while the question is open.
  return !warning || ((await confirm(warning)) && table.scene.value.ply === ply);
}

export async function playAsking(table: Table, move: object): Promise<void> {
  if (!table.game.board.warning || (await passesWarning(table, move))) table.confirming.choose(move);
}

export function describeLegal({ game, match, scene }: Table, move: object): string {
  const index = match.moves?.findIndex((legal) => nameMove(legal) === nameMove(move)) ?? -1;
  const before = game.rules && scene.value.position;
  return describePlayed(game, { before, move, words: match.descriptions?.[index] });
}

function boardProps(table: Table, scene: Scene): Omit<BoardProps, "signal"> {
  const { id, match, viewer, forecast, game } = table;
  const { position, turn, ply, moves, active, last, tried } = scene;
  const analysis = table.analysis.value;
  const isPast = table.browsing.value !== null;
  const phase = match.result && isPast ? "playing" : match.phase;
  const queued = [
    ...table.queued.map(({ move }) => move),
    ...(tried ? [] : [table.confirming.move ?? []].flat()),
  ];
  const first = match.first ?? firstOf(match.options, match.seats.length) ?? 1;
  const finish = table.session.records.value.findLast((record) => record.status === "finish");
  return {
    ...{ options: match.options, state: position.state, turn, ply, active },
    viewer: tried?.mover ?? viewer,
    facing: analysis ? analysis.facing : viewer,
    hint: tried ? null : table.hint,
    phase: tried ? (tried.ending ? "finished" : "playing") : phase,
    moves: moves ?? [],
    last: last && {
      player: last.player,
      move: last.move,
      draw: last.draw,
      before: last.before?.state ?? null,
    },
    queued: analysis ? [] : queued,
    result: tried ? tried.ending : isPast ? null : forecast.match.result,
    names: allSeats(match).map((seat) => nameOf(match, seat)),
    sides: table.session.sides.value ?? null,
    first: first === "random" ? null : first,
    prepared: forecast.match.prepared,
    setup: setupOf(table),
    setups: finish?.payload.setups?.map(({ setup }) => setup) ?? null,
    draft: viewer ? draftOf(id, viewer) : null,
    settings: settingsOf(match.type),
    language: reader.language,
    say: sayOf(game.info),
    // A board keeps its handlers until it is drawn again, so this one looks afresh.
    play: (move) =>
      table.analysis.peek() ? table.analysis.peek()?.play(move) : void playAsking(table, move),
    prepare: (setup) => viewer && table.send({ action: "prepare", setup }, viewer),
    saveDraft: (draft) => viewer && saveDraft(id, viewer, draft),
    saveSettings: (settings) => saveSettings(match.type, settings),
  };
}
