/**
 * For `touchmove` on whatever is dragged. Chrome takes a flick for a fling even where `touch-action` lets nothing
 * scroll, and spends the next tap on stopping it. A second finger may still pinch.
 */
export function preventFling(event: TouchEvent): void {
  if (event.cancelable && event.touches.length === 1) event.preventDefault();
}
