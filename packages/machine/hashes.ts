import { createHmac, hash } from "node:crypto";
import canonicalize from "canonicalize";

/** SHA-256, in hex. */
export function hashText(text: string): string {
  return hash("sha256", text);
}

/** SHA-256 of a value's canonical JSON (RFC 8785). */
export function hashJson(value: unknown): string {
  return hashText(canonicalize(value) ?? "");
}

export function signText(key: string, text: string): string {
  return createHmac("sha256", key).update(text).digest("hex");
}
