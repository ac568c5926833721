import { type ComponentChildren, h, render } from "preact";

/**
 * Makes a board's `default` or `drawOptions` from a Preact component. The component keeps its state from one call to
 * the next, and is unmounted when `signal` aborts.
 */
export function drawWith<Props extends { signal: AbortSignal }>(
  Component: (props: Props) => ComponentChildren,
): (element: HTMLElement, props: Props) => void {
  const signals = new WeakMap<HTMLElement, AbortSignal>();
  return (element, props) => {
    const { signal } = props;
    if (signal.aborted) return;
    if (signals.get(element) !== signal) {
      signals.set(element, signal);
      signal.addEventListener("abort", () => signals.get(element) === signal && render(null, element));
    }
    render(h(Component, props), element);
  };
}
