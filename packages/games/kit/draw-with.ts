import { type ComponentChildren, h, render } from "preact";

interface Mounted<Props> {
  latest: Props;
  rendering: boolean;
}

/**
 * Makes a board's `default` or `drawOptions` from a Preact component. The component keeps its state from one call to
 * the next, and is unmounted when `signal` aborts.
 */
export function drawWith<Props extends { signal: AbortSignal }>(
  Component: (props: Props) => ComponentChildren,
): (element: HTMLElement, props: Props) => void {
  const mounts = new WeakMap<HTMLElement, Mounted<Props>>();

  /** An effect may cause a draw in mid-render, as `saveDraft` does. Preact can't nest those, so that one comes after. */
  function catchUp(element: HTMLElement, mounted: Mounted<Props>): void {
    if (mounted.rendering) return;
    const props = mounted.latest;
    const gone = props.signal.aborted;
    mounted.rendering = true;
    try {
      render(gone ? null : h(Component, props), element);
    } finally {
      mounted.rendering = false;
    }
    if (mounted.latest !== props || gone !== props.signal.aborted) catchUp(element, mounted);
  }

  return (element, props) => {
    const before = mounts.get(element);
    const mounted = before ?? { latest: props, rendering: false };
    if (before?.latest.signal !== props.signal)
      props.signal.addEventListener("abort", () => catchUp(element, mounted));
    mounted.latest = props;
    mounts.set(element, mounted);
    catchUp(element, mounted);
  };
}
