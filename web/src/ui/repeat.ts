import { useEffect } from "preact/hooks";

/** Runs now, then every so often while the tab is shown, and at once when it is shown again or back on line. */
export function useRepeated(everyMs: number, work: (signal: AbortSignal) => Promise<void>): void {
  useEffect(() => {
    const wanted = new AbortController();
    const run = (): unknown => document.hidden || work(wanted.signal);
    const timer = setInterval(run, everyMs);
    document.addEventListener("visibilitychange", run, { signal: wanted.signal });
    addEventListener("online", run, { signal: wanted.signal });
    run();
    return () => {
      clearInterval(timer);
      wanted.abort();
    };
  }, []);
}
