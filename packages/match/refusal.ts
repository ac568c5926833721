import type { Flaw } from "../games/game.ts";

/** Every error code of the API, with its HTTP status. */
export const STATUS_OF = {
  "invalid-request": 400,
  "ahead-of-log": 400,
  "token-required": 401,
  "token-invalid": 403,
  "invite-invalid": 403,
  "not-allowed": 403,
  "create-key-required": 403,
  "not-found": 404,
  "not-your-turn": 409,
  "wrong-phase": 409,
  stale: 409,
  "seat-taken": 409,
  "limit-reached": 409,
  "game-unavailable": 409,
  "format-unsupported": 409,
  "too-large": 413,
  "encoding-unsupported": 415,
  "illegal-move": 422,
  "illegal-setup": 422,
  "key-reused": 422,
  "rate-limited": 429,
  "record-damaged": 500,
  "internal-error": 500,
  "store-unavailable": 503,
} as const;

export type Code = keyof typeof STATUS_OF;

/** A "no" for the caller. Its message names the cause and the way out, and holds no secret. */
export class Refusal extends Error {
  override name = "Refusal";
  readonly code: Code;
  readonly errors: Flaw[] | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: Code, detail: string, more: { errors?: Flaw[]; retryAfterSeconds?: number } = {}) {
    super(detail);
    this.code = code;
    this.errors = more.errors;
    this.retryAfterSeconds = more.retryAfterSeconds;
  }
}

export function invalid(...errors: Flaw[]): Refusal {
  const causes = errors.slice(0, 3).map(({ path, message }) => (path ? `${path}: ${message}` : message));
  return new Refusal("invalid-request", causes.join("; "), { errors });
}

export function noSuchMatch(): Refusal {
  return new Refusal(
    "not-found",
    "There is no match with this id here. Check the link and the server's address.",
  );
}

export function aheadOfLog(after: number): Refusal {
  return new Refusal("ahead-of-log", `The log ends before record ${after}. Load the match again.`);
}
