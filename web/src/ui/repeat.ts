import { useEffect } from "preact/hooks";

/** Runs while the tab is shown. It starts again when the tab is shown again or back on line, or an input changes. */
export function useWhileShown(work: (signal: AbortSignal) => unknown, inputs: unknown[]): void {
  useEffect(() => {
    const wanted = new AbortController();
    let shown: AbortController | undefined;
    function restart(): void {
      shown?.abort();
      shown = new AbortController();
      if (!document.hidden) work(shown.signal);
    }
    document.addEventListener("visibilitychange", restart, wanted);
    addEventListener("online", restart, wanted);
    restart();
    return () => {
      shown?.abort();
      wanted.abort();
    };
  }, inputs);
}

/** Runs now, then every so often while the tab is shown, and at once when it is shown again or back on line. */
export function useRepeated(
  everyMs: number,
  work: (signal: AbortSignal) => Promise<void>,
  inputs: unknown[] = [],
): void {
  useWhileShown((signal) => {
    const timer = setInterval(work, everyMs, signal);
    signal.addEventListener("abort", () => clearInterval(timer));
    return work(signal);
  }, inputs);
}
