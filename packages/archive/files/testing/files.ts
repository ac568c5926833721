import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { fileWriter } from "../../../match/index.ts";

export const STYLES = [{}, { format: "csv" }, { dialect: "1c" }, { format: "jsonl", dialect: "1c" }];

export function textOf(records, style?) {
  const { head, line } = fileWriter(records[0].name, style);
  return head + records.map(line).join("");
}

/** The text as a program saves it in an encoding of one byte a character. */
export function inEncoding(encoding, text) {
  const table = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Buffer.from([...text.replace("\uFEFF", "")].map((character) => table.indexOf(character)));
}

/** ISO dates as 1C and a Russian spreadsheet show them, `hours` ahead of UTC. */
export function withRussianDates(text, hours = 0) {
  return text.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, (date) =>
    new Date(Date.parse(date) + hours * 3_600_000)
      .toISOString()
      .replace(/(\d+)-(\d+)-(\d+)T0?([\d:]+).*/, "$3.$2.$1 $4"),
  );
}
