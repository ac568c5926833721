/**
 * `inconsistent` and `mistimed` say that no referee wrote this log. The other two say only that this release
 * can't tell.
 */
export type FaultCode = "inconsistent" | "mistimed" | "format-unsupported" | "game-unavailable";

/** Why the record in hand can't stand. */
export class Fault extends Error {
  override name = "Fault";
  readonly code: FaultCode;

  constructor(reason: string, code: FaultCode = "inconsistent") {
    super(reason);
    this.code = code;
  }
}

const LONGEST_QUOTE = 80;

/** A value from a file, short enough for a message. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? "absent";
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Where two JSON values first differ, in words, or null if they are the same. */
export function difference(found: unknown, due: unknown, path: string): string | null {
  if (found === due) return null;
  if (!isNested(found) || !isNested(due) || Array.isArray(found) !== Array.isArray(due)) {
    return `\`${path}\` is ${quote(found)}, and should be ${quote(due)}.`;
  }
  for (const key of Object.keys(due).concat(Object.keys(found).filter((key) => !Object.hasOwn(due, key)))) {
    const inner = difference(own(found, key), own(due, key), path ? `${path}.${key}` : key);
    if (inner) return inner;
  }
  return null;
}

export function requireSame(found: unknown, due: unknown, path: string): void {
  const reason = difference(found, due, path);
  if (reason) throw new Fault(reason);
}

export function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function own(value: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(value, key) ? value[key] : undefined;
}
