import { plain } from "./plain.ts";
import { BYTE_ORDER_MARK, FORMULA_SIGN } from "./writer.ts";

export const SEPARATORS = ["comma", "semicolon"] as const;
export type Separator = (typeof SEPARATORS)[number];

type Cell = string | number | null;

/** A spreadsheet that expects the other separator ignores the quotes, and starts a cell at any comma or semicolon. */
const FORMULA = new RegExp(`(^|[,;])(?=[\\s"]*${FORMULA_SIGN.source})`, "g");
/** What a spreadsheet would turn into a number, a date, a time or a truth value. */
const VALUE = /^(?:[\d\s.,:/%$€()-]+|[\d.,]+e[-+]?\d+|true|false|истина|ложь)$/i;

/**
 * A table as CSV for a spreadsheet. Text that would be taken for a formula or a value gets an apostrophe before it.
 * Control characters are replaced. Semicolons come with decimal commas, as where Excel expects them.
 *
 * @example
 * tableCsv([["name", "points"], ["=Ann", 1.5]]);
 */
export function tableCsv(rows: Cell[][], separator: Separator = "comma"): string {
  const [between, point] = separator === "comma" ? [",", "."] : [";", ","];
  const cell = (value: Cell): string => {
    if (typeof value !== "string") return `${value ?? ""}`.replace(".", point);
    const shown = plain(value);
    const text = (VALUE.test(shown) ? `'${shown}` : shown).replace(FORMULA, "$1'");
    return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(between)}\r\n`).join("");
}
