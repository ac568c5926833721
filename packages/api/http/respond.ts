import { EntryTooLarge, RecordDamaged, StoreUnavailable } from "../../log/errors.ts";
import { type Code, Refusal, STATUS_OF } from "../../match/index.ts";
import { GameFault } from "../../referee/index.ts";

/** Plain objects, since building a `Headers` for each answer halves a Node server's throughput. */
export const API_HEADERS = {
  "Cache-Control": "no-store",
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "Retry-After, Content-Disposition",
  "X-Content-Type-Options": "nosniff",
} as const;

export const JSON_HEADERS = { ...API_HEADERS, "Content-Type": "application/json; charset=utf-8" } as const;

export function json(text: string, status: number): Response {
  return new Response(text, { status, headers: JSON_HEADERS });
}

export function acceptsGzip(acceptEncoding: string | null | undefined): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i.test(acceptEncoding ?? "");
}

export function download(file: string, { name, mediaType }: { name: string; mediaType: string }): Response {
  const disposition = `attachment; filename="${name}"`;
  return new Response(file, {
    headers: { ...API_HEADERS, "Content-Type": mediaType, "Content-Disposition": disposition },
  });
}

export function noContent(more: Record<string, string> = {}): Response {
  return new Response(null, { status: 204, headers: { ...API_HEADERS, ...more } });
}

export function onlyPost(): Response {
  return new Response(null, { status: 405, headers: { ...API_HEADERS, Allow: "POST" } });
}

export function preflight(): Response {
  return noContent({
    "Access-Control-Allow-Methods": "GET, POST, PATCH, DELETE",
    "Access-Control-Allow-Headers":
      "Authorization, Content-Type, Idempotency-Key, Prefer, Turnlog-Create-Key, *",
    "Access-Control-Max-Age": "86400",
  });
}

/** A refusal as an RFC 9457 problem document. */
export function problemOf({ code, message, errors }: Refusal): object {
  return {
    type: `urn:turnlog:${code}`,
    title: titleOf(code),
    status: STATUS_OF[code],
    code,
    detail: message,
    errors,
  };
}

export function problem(refusal: Refusal): Response {
  const { code, retryAfterSeconds } = refusal;
  const headers = {
    ...API_HEADERS,
    "Content-Type": "application/problem+json",
    ...(retryAfterSeconds && { "Retry-After": String(retryAfterSeconds) }),
    ...(code === "token-required" && { "WWW-Authenticate": "Bearer" }),
  };
  return new Response(JSON.stringify(problemOf(refusal)), { status: STATUS_OF[code], headers });
}

/** What a caller is told of a failure. An unexpected error's words stay on the server. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof GameFault) return new Refusal("internal-error", error.message);
  if (error instanceof EntryTooLarge)
    return new Refusal("too-large", "The record would be too large to store.");
  if (error instanceof RecordDamaged) {
    return new Refusal(
      "record-damaged",
      `${error.message} Ask whoever runs this server to restore it from a backup.`,
    );
  }
  if (error instanceof StoreUnavailable) {
    const detail =
      "The store is unavailable. Send the same request again, with the same Idempotency-Key or `after`.";
    return new Refusal("store-unavailable", detail, { retryAfterSeconds: 1 });
  }
  return new Refusal("internal-error", "The server failed unexpectedly. Its log has the cause.");
}

function titleOf(code: Code): string {
  return code.charAt(0).toUpperCase() + code.slice(1).replaceAll("-", " ");
}
