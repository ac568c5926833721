import type { ComponentChildren } from "preact";
import { inRows } from "../../../../packages/games/kit/cells.ts";
import { inWords, isPlain } from "./in-words.ts";

type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A list as the rows of a board, if it looks like one: rows already, or flat cells with a known width. */
export function asRows(name: string, list: unknown[], siblings: Fields): unknown[][] | null {
  if (list.length === 0) return null;
  if (list.every((row) => Array.isArray(row) && row.every(isPlain))) return list as unknown[][];
  if (!list.every(isPlain)) return null;
  const width = siblings.width ?? siblings.columns ?? siblings.size ?? Math.sqrt(list.length);
  const isBoard = /cells|board|grid|squares/i.test(name) && Number.isInteger(width) && Number(width) > 0;
  return inRows(list, isBoard ? Number(width) : list.length);
}

interface ReadableProps {
  value: unknown;
  name?: string;
  siblings?: Fields;
}

export function Readable({ value, name = "board", siblings = {} }: ReadableProps): ComponentChildren {
  if (isFields(value)) {
    return (
      <dl>
        {Object.entries(value).map(([key, item]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>
              <Readable value={item} name={key} siblings={value} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  if (!Array.isArray(value)) return inWords(value);
  const rows = asRows(name, value, siblings);
  if (!rows) return value.map((item, index) => <p key={index}>{inWords(item)}</p>);
  return (
    <table aria-label={name}>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{String(cell ?? "")}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
