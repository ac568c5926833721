/** Long work as a generator that yields every millisecond or so, so that its runner can serve others meanwhile. */
export type Search<Found> = Generator<void, Found, void>;

const SLICE_MS = 5;

export function isSearch<Found>(work: Found | Search<Found>): work is Search<Found> {
  return typeof work === "object" && work !== null && Symbol.iterator in work && "next" in work;
}

/** Runs a search to its end without a pause. */
export function finishSearch<Found>(work: Found | Search<Found>): Found {
  if (!isSearch(work)) return work;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs a search in slices, letting the event loop turn between them. Time decides the pauses, never the answer. */
export async function runSearch<Found>(work: Found | Search<Found>): Promise<Found> {
  if (!isSearch(work)) return work;
  for (let pauseAt = performance.now() + SLICE_MS; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < pauseAt) continue;
    await new Promise((resume) => (globalThis.setImmediate ?? setTimeout)(resume));
    pauseAt = performance.now() + SLICE_MS;
  }
}
