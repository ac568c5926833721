import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type BoardProps,
  cellOf,
  clamp,
  classes,
  hasModifier,
  letter,
  Prompt,
  pen,
  phrase,
  useRovingFocus,
  useUniqueId,
} from "../../kit/index.ts";
import type { NimMove, NimOptions, NimState } from "../rules.ts";
import { layOut, Stones } from "./stones.tsx";
import "./nim.css";

const TAKE_KEYS: Record<string, number> = {
  ArrowRight: 1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
  End: 99,
  Home: -99,
};

function takeAt(element: EventTarget | null): NimMove | null {
  const heap = cellOf(element);
  const take = element instanceof HTMLElement && Number(element.dataset.take);
  return heap !== null && take ? { heap, take } : null;
}

function countIn(move: NimMove | null | undefined, heap: number): number {
  return move?.heap === heap ? move.take : 0;
}

export function Board(
  props: BoardProps<NimOptions, NimState, NimMove> & { state: NimState },
): ComponentChildren {
  const { options, state, ply, last, hint, say } = props;
  const playing = props.moves.length > 0;
  const [current, setCurrent] = useState(0);
  const [choice, setChoice] = useState<NimMove | null>(null);
  const [pointed, setPointed] = useState<NimMove | null>(null);
  const byMouse = useRef(false);
  const keys = useUniqueId();
  const shown = playing ? (pointed ?? choice) : null;

  function choose(heap: number, take: number): void {
    const stones = state.heaps[heap] ?? 0;
    setCurrent(heap);
    setChoice(playing && stones > 0 ? { heap, take: clamp(take, 1, stones) } : null);
    setPointed(null);
  }

  // Where the turn passes on one device, a stray Enter must find nothing chosen for the next player.
  useLayoutEffect(() => {
    setChoice(null);
    setPointed(null);
  }, [ply]);
  useLayoutEffect(() => {
    if (hint) choose(hint.heap, hint.take);
    else choose(current, 1);
    // Only a player whose focus is on a heap starts the turn with a stone chosen.
    if (!hint && !roving.ref.current?.contains(document.activeElement)) setChoice(null);
  }, [playing, hint?.heap, hint?.take]);

  const roving = useRovingFocus({
    onFocus: (heap) => choose(heap, countIn(choice, heap)),
    step(key) {
      const by = { ArrowUp: -1, ArrowDown: 1 }[key];
      return by && clamp(current + by, 0, state.heaps.length - 1);
    },
  });

  function take(move: NimMove | null): void {
    if (playing && move) props.play(move);
  }

  function adjust(by: number): void {
    const heap = state.heaps[current] ? current : state.heaps.findIndex(Boolean);
    if (playing) choose(heap, countIn(choice, heap) + by);
  }

  function pressKey(event: KeyboardEvent): void {
    const by = TAKE_KEYS[event.key];
    if (!playing || hasModifier(event)) return;
    if (by) adjust(by);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (shown) take(shown);
    else adjust(1);
    event.preventDefault();
  }

  /** A mouse has shown what a click will take. A finger hasn't, so its first tap only chooses. */
  function click(event: MouseEvent, heap: number): void {
    const move = takeAt(event.target);
    if (move && (byMouse.current || move.take === countIn(choice, heap))) take(move);
    else choose(heap, move?.take ?? countIn(choice, heap));
  }

  function renderHeap(stones: number, heap: number): ComponentChildren {
    const [chosen, hinted] = [countIn(shown, heap), countIn(hint, heap)];
    const taking =
      chosen > 0 &&
      phrase(say("take", { count: chosen, heap: letter(heap) }), say("leaving", { count: stones - chosen }));
    return (
      <div
        key={heap}
        class="nim-heap"
        role="slider"
        data-cell={heap}
        tabIndex={heap === current ? 0 : -1}
        aria-label={say("heap", { heap: letter(heap), stones })}
        aria-disabled={!playing || stones === 0}
        aria-describedby={keys}
        aria-valuemin={0}
        aria-valuemax={stones}
        aria-valuenow={chosen}
        aria-valuetext={phrase(taking, hinted > 0 && hinted === chosen && say("hint")) || undefined}
        onKeyDown={pressKey}
        onClick={(event) => click(event, heap)}
      >
        <span class="nim-count">
          <small>{letter(heap)}</small>
          {stones}
        </span>
        <Stones
          dealt={options.heaps[heap] ?? stones}
          left={stones}
          justTaken={countIn(last?.move, heap)}
          {...{ chosen, hinted }}
        />
      </div>
    );
  }

  const { across, rows } = layOut(options.heaps);
  return (
    <div
      class={classes("board nim", across > 10 && "dense")}
      style={{
        "--across": across,
        "--rows": rows,
        "--pen": pen(props.turn[0] ?? 1),
        "--last-pen": pen(last?.player ?? 1),
      }}
    >
      <p class={classes("nim-goal", options.misere && "misere")}>
        {say("goal")} <strong>{say(options.misere ? "loses" : "wins")}</strong>
      </p>
      <div
        {...roving}
        class={classes("board-paper", playing && "playing")}
        onPointerDown={({ pointerType }) => {
          byMouse.current = pointerType === "mouse";
        }}
        onPointerMove={({ pointerType, target }) => pointerType === "mouse" && setPointed(takeAt(target))}
        onPointerLeave={() => setPointed(null)}
      >
        {state.heaps.map(renderHeap)}
      </div>
      <div class="board-controls in-reach">
        <button
          type="button"
          aria-label={say("fewer")}
          aria-disabled={!shown || shown.take === 1}
          onClick={() => adjust(-1)}
        >
          −
        </button>
        <button type="button" class="primary" aria-disabled={!shown} onClick={() => take(shown)}>
          {shown ? say("take", { count: shown.take, heap: letter(shown.heap) }) : say("choose")}
        </button>
        <button
          type="button"
          aria-label={say("more")}
          aria-disabled={!shown || shown.take === state.heaps[shown.heap]}
          onClick={() => adjust(1)}
        >
          +
        </button>
      </div>
      <Prompt id={keys} keys={say("keys")}>
        {playing && say("advice")}
      </Prompt>
    </div>
  );
}
