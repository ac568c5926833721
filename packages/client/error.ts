import type { Flaw } from "../games/game.ts";
import type { Code } from "../match/index.ts";

/** The API's codes, and three that the client finds for itself. A later server may add more. */
export type ErrorCode = Code | "unreachable" | "unexpected-answer" | "invalid-link";

interface Particulars {
  status?: number | undefined;
  errors?: Flaw[] | undefined;
  retryAfterMs?: number | undefined;
  cause?: unknown;
}

export class TurnlogError extends Error {
  override name = "TurnlogError";
  readonly code: ErrorCode;
  /** The HTTP status, if there was an answer. */
  readonly status: number | undefined;
  /** With `invalid-request`, the fields at fault. */
  readonly errors: Flaw[];
  readonly retryAfterMs: number | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    { status, errors = [], retryAfterMs, cause }: Particulars = {},
  ) {
    super(message, { cause });
    this.code = code;
    this.status = status;
    this.errors = errors;
    this.retryAfterMs = retryAfterMs;
  }

  /** True if the same request may work later. A command may have been stored already: keep its key. */
  get transient(): boolean {
    const { code, status = 0 } = this;
    if (code === "unexpected-answer")
      return status < 400 || status === 408 || status === 429 || status >= 500;
    return code === "unreachable" || code === "rate-limited" || code === "store-unavailable";
  }
}
