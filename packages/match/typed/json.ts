/** A JSON object, or null if the text is anything else. */
export function parseObject(text: string): Record<string, unknown> | null {
  return text.trimStart().startsWith("{")
    ? ((parseJson(text) as Record<string, unknown> | undefined) ?? null)
    : null;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
