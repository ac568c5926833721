import { useLayoutEffect, useRef } from "preact/hooks";
import { hasModifier } from "../../kit/index.ts";
import type { Direction } from "../rules.ts";

/** Letters go by their place on the keyboard, so they work in any layout. */
const KEYS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
};

/** Where the keys mean something else: in a field, a dialog or the page's list of moves. */
const KEY_OWNERS = "input, textarea, select, dialog, .history ol";

const SWIPE_PX = 20;
/** Keys that follow each other this closely are one run, which may carry on past the end of the game. */
const RUN_MS = 600;

export function keyDirection(event: KeyboardEvent): Direction | undefined {
  const taken =
    event.defaultPrevented || (event.target instanceof Element && event.target.closest(KEY_OWNERS));
  return taken || hasModifier(event) ? undefined : (KEYS[event.key] ?? KEYS[event.code]);
}

export function swipeDirection(right: number, down: number): Direction | undefined {
  if (Math.hypot(right, down) < SWIPE_PX) return undefined;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** Listens wherever the focus is. The body hears a key before the page's own listener on the document does. */
export function useDirectionKeys(
  active: boolean,
  onKey: (direction: Direction, repeat: boolean) => void,
): void {
  const lastPress = useRef(-Infinity);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const wanted = active || event.timeStamp - lastPress.current < RUN_MS;
      const direction = wanted && keyDirection(event);
      if (!direction) return;
      lastPress.current = event.timeStamp;
      event.preventDefault();
      onKey(direction, event.repeat);
    };
    document.body.addEventListener("keydown", listener);
    return () => document.body.removeEventListener("keydown", listener);
  });
}

interface SwipeProps {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerLeave(): void;
}

/** A swipe counts as soon as its direction is clear, without waiting for the finger to lift. */
export function useSwipe(onSwipe: (direction: Direction) => void): SwipeProps {
  const start = useRef<PointerEvent | null>(null);
  const forget = (): void => {
    start.current = null;
  };
  const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const from = start.current;
    const direction =
      from?.pointerId === pointerId && swipeDirection(clientX - from.clientX, clientY - from.clientY);
    if (!direction) return;
    forget();
    onSwipe(direction);
  };
  return {
    onPointerDown(event) {
      // A second finger makes it a pinch.
      start.current = event.isPrimary && event.button === 0 ? event : null;
    },
    onPointerMove: follow,
    onPointerUp(event) {
      follow(event);
      forget();
    },
    onPointerLeave: forget,
  };
}
