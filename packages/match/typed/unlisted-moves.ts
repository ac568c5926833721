/** What is read here of a move's JSON Schema. */
export interface MoveSchema {
  type?: unknown;
  const?: unknown;
  enum?: unknown;
  properties?: Record<string, MoveSchema>;
  anyOf?: MoveSchema[];
  oneOf?: MoveSchema[];
}

/** The field that plain text goes into: that of the one kind of move that is a single string, such as a clue. */
export function textField(schema: MoveSchema = {}): string | null {
  const fields = (schema.anyOf ?? schema.oneOf ?? [schema]).flatMap(({ properties = {} }) => {
    const [only, another] = Object.entries(properties);
    return only && !another && isFreeText(only[1]) ? only[0] : [];
  });
  return (fields.length === 1 && fields[0]) || null;
}

function isFreeText(field: MoveSchema): boolean {
  return field.type === "string" && field.const === undefined && field.enum === undefined;
}

/** In an `x-` match the mover may end a line with `next 3`, `finish 1` or `finish draw`. */
export function readRuling(line: string): {
  rest: string;
  next?: number;
  finish?: { winner: number | null };
} {
  const [ruling, next, winner] = /\b(?:next\s+(\d+)|finish\s+(\d+|draw))$/i.exec(line) ?? [];
  if (!ruling) return { rest: line };
  const rest = line.slice(0, -ruling.length).trim();
  if (next) return { rest, next: Number(next) };
  return { rest, finish: { winner: winner?.toLowerCase() === "draw" ? null : Number(winner) } };
}
