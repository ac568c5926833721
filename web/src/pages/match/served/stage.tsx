import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../../../../packages/client/types.ts";
import type { BoardProps } from "../../../../../packages/games/board.ts";
import { allSeats } from "../../../../../packages/match/index.ts";
import { nameOf } from "../../../describe/wording.ts";
import { OwnBoard } from "../../../games/own/board.tsx";
import { language, translated } from "../../../platform/i18n.ts";
import type { ServedTable } from "../../../play/served/table.ts";
import { Action } from "../../../ui/action.tsx";
import { Pending } from "../../../ui/loading.tsx";

const t = translated({
  en: {
    pass: (name: string) => `Pass the device to ${name}`,
    ready: "It's me, show my side",
    rules: "How to play",
  },
  ru: { pass: (name) => `Передайте устройство: ${name}`, ready: "Это я, показать", rules: "Как играть" },
});

interface StageProps {
  table: ServedTable;
  game: GameInfo | undefined;
}

/** The game's own board, or else the generic one. Between two players of one device, it shows what a watcher sees. */
export function Stage({ table, game }: StageProps): ComponentChildren {
  const { match, seats, viewer, handOverTo } = table;
  // A seat has just been taken, and its view is on its way.
  if (seats.length === 1 && viewer === null) return <Pending />;

  const props = boardProps(table);
  const { view, scene, hint, descriptions } = table;
  const placing =
    !!viewer && !match.result && !match.counts.deal && (table.allows("prepare", viewer) || !!props.setup);
  const plain = match.counts.deal ? (
    <view.Board
      {...scene.value}
      {...{ hint, descriptions }}
      viewer={viewer ?? 1}
      names={props.names}
      onMove={props.play}
    />
  ) : (
    placing &&
    view.Setup && (
      <view.Setup
        options={match.options}
        viewer={viewer}
        schema={game?.setup}
        submitted={props.setup}
        onSubmit={props.prepare}
      />
    )
  );
  return (
    <>
      {handOverTo && (
        <section class="sheet row next-player">
          <h2>{t.pass(nameOf(match, handOverTo))}</h2>
          <Action class="primary" run={() => table.session.show(handOverTo)}>
            {t.ready}
          </Action>
        </section>
      )}
      {game?.board ? (
        <OwnBoard address={game.board} props={props}>
          {plain}
        </OwnBoard>
      ) : (
        plain
      )}
      {!match.counts.deal && !placing && (
        <section class="sheet stack">
          <h2>{t.rules}</h2>
          <p>{game?.rules}</p>
        </section>
      )}
    </>
  );
}

function boardProps(table: ServedTable): BoardProps {
  const { match, viewer, forecast, unsent } = table;
  const { position, ply, moves } = table.scene.value;
  const sending = unsent.find((command) => command.action === "prepare" && command.player === viewer);
  // Another device may have handed in a different setup first.
  const held = table.seats.length === 1 ? table.session.setup.value : null;
  return {
    phase: match.result && table.browsing.value !== null ? "playing" : match.phase,
    options: match.options,
    state: position.state,
    turn: table.turnShown,
    ply,
    moves,
    viewer,
    names: allSeats(match).map((seat) => nameOf(match, seat)),
    prepared: forecast.match.prepared,
    setup: held ?? (sending?.action === "prepare" ? sending.setup : null),
    language: language.value,
    play: (move) => table.play(move),
    prepare: (setup) => viewer && table.send({ action: "prepare", setup }, viewer),
  };
}
