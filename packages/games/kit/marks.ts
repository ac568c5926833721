type Part = string | false | null | undefined;

export function classes(...names: Part[]): string {
  return names.filter(Boolean).join(" ");
}

export function phrase(...parts: Part[]): string {
  return parts.filter(Boolean).join(", ");
}

/** The colour of a seat's pen. */
export function pen(seat: number): string {
  return `var(--seat-${seat})`;
}
