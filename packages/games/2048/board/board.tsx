import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type BoardProps, classes, inRows, Prompt, phrase, preventFling } from "../../kit/index.ts";
import {
  type Direction,
  type Game2048Move,
  type Game2048Options,
  type Game2048State,
  game2048Rules,
  goalTile,
} from "../rules.ts";
import { Celebration } from "./celebration.tsx";
import { useDirectionKeys, useSwipe } from "./input.ts";
import { drawOf, Tiles } from "./tiles.tsx";
import "./2048.css";

const DEGREES: Record<Direction, number> = { left: 270, up: 0, down: 180, right: 90 };

function Arrow({ direction }: { direction: Direction }): ComponentChildren {
  return (
    <svg class="slide-arrow" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 20q-.6-8 0-16M6 10.5 12 4l6 6" transform={`rotate(${DEGREES[direction]} 12 12)`} />
    </svg>
  );
}

/** True if the board came to this ply by one move forward, and not by a jump, an undo or a reload. */
function useAdvanced(ply: number): boolean {
  const seen = useRef({ ply, advanced: false });
  if (seen.current.ply !== ply) seen.current = { ply, advanced: ply === seen.current.ply + 1 };
  return seen.current.advanced;
}

export function Board(
  props: BoardProps<Game2048Options, Game2048State, Game2048Move> & { state: Game2048State },
): ComponentChildren {
  const { options, state, ply, last, moves, active, hint, language, say, play } = props;
  const advanced = useAdvanced(ply);
  const awaitingDraw = last !== null && !last.draw;
  const allowed = (direction: Direction): boolean =>
    active && (awaitingDraw || moves.some((move) => move.direction === direction));
  const slide = (direction: Direction): void => {
    // The site passes over a key that changes nothing. Only it knows of the keys that are ahead of this one.
    if (active) play({ direction });
  };
  // A key that is held down goes no faster than the server answers, so the queue doesn't run on after it.
  useDirectionKeys(active, (direction, repeat) => (repeat && awaitingDraw) || slide(direction));
  const swipe = useSwipe(slide);

  const goal = goalTile(state.size);
  const reaches = ({ cells }: Game2048State): boolean => Math.max(...cells) >= goal;
  const before = advanced ? last?.before : null;
  const gain = before ? state.score - before.score : 0;
  const over = game2048Rules.outcome({ options, players: 1, state, turn: 1 });

  return (
    <div class="board slide" style={{ "--size": state.size }}>
      <div class="slide-head">
        <p class="slide-score">
          {say("score")} <strong>{state.score.toLocaleString(language)}</strong>
          {gain > 0 && (
            <span key={ply} class="slide-gain" aria-hidden="true">
              +{gain.toLocaleString(language)}
            </span>
          )}
        </p>
        <p class={classes(reaches(state) && "slide-reached")}>
          {say(reaches(state) ? "reached" : "goal")} <strong>{goal}</strong>
        </p>
      </div>
      <div
        {...swipe}
        class={classes("board-paper", active && "playing")}
        onTouchMove={active ? preventFling : undefined}
      >
        <table aria-label={say("board")}>
          <tbody>
            {inRows(state.cells, state.size).map((values, row) => (
              <tr key={row}>
                {values.map((value, column) => (
                  <td key={column}>
                    <span class="visually-hidden">
                      {phrase(
                        String(value || say("empty")),
                        row * state.size + column === drawOf(last)?.cell && say("fresh"),
                      )}
                    </span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <Tiles key={ply} state={state} last={last} animated={advanced} />
        {hint && (
          <div class={`slide-hint ${hint.direction}`}>
            <Arrow direction={hint.direction} />
          </div>
        )}
        <Celebration tile={goal} begins={!!before && reaches(state) && !reaches(before)} say={say} />
      </div>
      <div class="board-controls">
        {(Object.keys(DEGREES) as Direction[]).map((direction) => (
          <button
            key={direction}
            type="button"
            class={classes(
              hint?.direction === direction && "hinted",
              last?.move?.direction === direction && "last",
            )}
            aria-label={phrase(say(direction), hint?.direction === direction && say("hint"))}
            aria-disabled={!allowed(direction)}
            onClick={() => slide(direction)}
          >
            <Arrow direction={direction} />
          </button>
        ))}
      </div>
      <Prompt note={over && say("over")}>{active && say("advice")}</Prompt>
    </div>
  );
}
