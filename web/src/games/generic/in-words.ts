export function isPlain(value: unknown): boolean {
  return typeof value !== "object" || value === null;
}

/** Any JSON value on one line, without the punctuation that only a parser needs. */
export function inWords(value: unknown, nested = false): string {
  if (isPlain(value)) return String(value ?? "–");
  const parts = Array.isArray(value)
    ? value.map((item) => inWords(item, true))
    : Object.entries(value as object).map(([key, item]) =>
        item === true ? key : `${key} ${inWords(item, true)}`,
      );
  return nested ? `(${parts.join(", ")})` : parts.join(", ");
}
