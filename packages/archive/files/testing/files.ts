import { fileWriter } from "../../../match/index.ts";

export const STYLES = [{}, { format: "csv" }, { dialect: "1c" }, { format: "jsonl", dialect: "1c" }];

export function textOf(records, style?) {
  const { head, line } = fileWriter(records[0].name, style);
  return head + records.map(line).join("");
}

const WINDOWS_1251 = new TextDecoder("windows-1251").decode(
  Uint8Array.from({ length: 256 }, (_, byte) => byte),
);

export function inWindows1251(text) {
  return Buffer.from([...text.replace("\uFEFF", "")].map((character) => WINDOWS_1251.indexOf(character)));
}

/** ISO dates as 1C and a Russian spreadsheet show them, `hours` ahead of UTC. */
export function withRussianDates(text, hours = 0) {
  return text.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, (date) =>
    new Date(Date.parse(date) + hours * 3_600_000)
      .toISOString()
      .replace(/(\d+)-(\d+)-(\d+)T0?([\d:]+).*/, "$3.$2.$1 $4"),
  );
}
