/** Whoever the referee is working for, so that costly work is shared out fairly. Each part is read only if needed. */
export interface Asker {
  /** Tells callers apart: a network address. */
  name(): string;
  /** Aborts when they have left. */
  signal(): AbortSignal | undefined;
  /** Whether their read may make a move in a match between computers. Each call counts as one. */
  mayExhibit(): boolean;
}

/** The referee's own work, such as the follower's. */
export const NOBODY: Asker = { name: () => "referee", signal: () => undefined, mayExhibit: () => true };
