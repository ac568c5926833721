import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

interface DrawnProps<Props> {
  draw(element: HTMLElement, props: Props & { signal: AbortSignal }): unknown;
  props: Props;
  onError(error: unknown): void;
}

/** Runs a game's own drawing function in an element that Preact leaves alone. */
export function Drawn<Props extends object>({ draw, props, onError }: DrawnProps<Props>): ComponentChildren {
  const element = useRef<HTMLDivElement>(null);
  const shown = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => shown.abort(), []);

  // Drawing may rebuild a board under a finger, so it is done only when something has changed.
  const gist = JSON.stringify(props);
  useLayoutEffect(() => {
    // It gets a copy, which it may sort or change.
    const drawCopy = async (): Promise<unknown> =>
      element.current && draw(element.current, { ...props, ...JSON.parse(gist), signal: shown.signal });
    drawCopy().catch((error: unknown) => {
      console.error(error);
      onError(error);
    });
  }, [gist]);

  return <div ref={element} class="drawn" />;
}
