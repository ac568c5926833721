const ABORTED = new DOMException("Aborted", "AbortError");

/** An AbortController. Node's own takes longer to make than the API takes to answer a poll. */
export class Aborter {
  readonly signal = Object.assign(new EventTarget(), {
    aborted: false,
    reason: undefined as unknown,
    throwIfAborted(): void {
      if (this.aborted) throw this.reason;
    },
  });

  abort(reason: unknown = ABORTED): void {
    if (this.signal.aborted) return;
    Object.assign(this.signal, { aborted: true, reason });
    this.signal.dispatchEvent(new Event("abort"));
  }
}
