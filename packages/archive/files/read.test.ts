import { gzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { beforeEach, describe, expect, test } from "vitest";
import { verify } from "../verify/log.ts";
import { catalog, sample, withCutDates } from "../verify/testing/samples.ts";
import { decode, requireSure } from "./decode.ts";
import { FILE_BYTES, readLogFile } from "./read.ts";
import { inEncoding, STYLES, textOf, withRussianDates } from "./testing/files.ts";

function read(content, timeZone?) {
  const { logs, ...file } = readLogFile(Buffer.from(content), { timeZone });
  expect(logs).toHaveLength(1);
  return { ...logs[0], ...file };
}
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const utf16 = (text) => Buffer.from(text, "utf16le");

let log = [];
let jsonl = "";
let csv = "";
let russian = "";

beforeEach(async () => {
  log = await sample("nim");
  [jsonl, csv, russian] = [{}, { format: "csv" }, { dialect: "1c" }].map((style) => textOf(log, style));
});

/** The CSV again, after a change to its rows. */
function regrid(change, delimiter = ",", write = quoted) {
  return change(parse(csv))
    .map((cells) => cells.map((cell) => write(cell)).join(delimiter))
    .join("\n");
}

const withCell = (row, column, value) =>
  regrid((rows) => rows.with(row - 1, rows[row - 1].with(column, value)));
const same = (value) => value;

test.each(
  Object.entries({
    "a JSON array": () => JSON.stringify(log),
    "an indented array": () => JSON.stringify(log, null, 2),
    "indented objects, as jq prints them": () =>
      log.map((record) => JSON.stringify(record, null, 2)).join("\n"),
    "an answer from events": () => JSON.stringify({ events: log, next: log.length, more: false }),
    "overlapping answers": () =>
      [log.slice(0, 6), log.slice(4)].map((events) => JSON.stringify({ events })).join(""),
    "JSON Lines under a title, with blank lines": () =>
      `[draft] Our match\n\n${jsonl.replaceAll("\n", "\r\n\r\n")}`,
    "JSON with every value as text": () =>
      JSON.stringify(
        log.map((record) => ({
          ...record,
          number: `${record.number}`,
          payload: JSON.stringify(record.payload),
        })),
      ),
    "semicolons and every cell quoted": () => regrid(same, ";"),
    "tabs and no quotes, as pasted from a sheet": () => regrid(same, "\t", same),
    "spaces around the separators": () => regrid(same, " , "),
    "a sep= line": () => `sep=~\r\n${regrid(same, "~")}`,
    "a title with an odd quote, and empty rows": () =>
      `"Match, name, type\n,,,\n\n${csv.replaceAll("\r\n", "\n,,,,,,\n\n")}`,
    "old Mac line ends": () => csv.replaceAll("\r\n", "\r"),
    "mixed line ends": () => csv.replace("\r\n", "\n").replace("\r\n", "\r"),
    "columns in another order": () => regrid((rows) => rows.map((cells) => cells.toReversed())),
    "extra and empty columns": () => regrid((rows) => rows.map((cells) => ["", ...cells, "note", "", ""])),
    "cells past the header": () =>
      regrid(([header, ...rows]) => [header, ...rows.map((cells) => [...cells, "", "a"])]),
    "rows out of order": () => regrid(([header, ...rows]) => [header, ...rows.reverse()]),
    "the file twice over": () => russian + russian,
    "names in capitals": () =>
      regrid((rows) =>
        rows.map((cells, row) => cells.map((cell, at) => (row && at > 3 ? cell : cell.toUpperCase()))),
      ),
    "Russian names, spaced and in small letters": () =>
      russian.replace("НомерУчастника", "номер участника").replaceAll(";Ход;", ";ход;"),
    "an empty cell for player 0": () => russian.replaceAll('";0;', '";;'),
    "numbers with a fraction of zeros": () => russian.replace(/;(\d+);/g, ";$1,00;"),
    "a GUID in braces": () => csv.replaceAll(log[0].name, `{${log[0].name}}`),
    "a code fence, as pasted from a chat": () => ["```csv", csv, "```", ""].join("\n"),
    "UTF-8 with a mark": () => `\uFEFF${jsonl}`,
    "UTF-16 with a mark": () => utf16(russian),
    "big-endian UTF-16 with a mark": () => utf16(russian).swap16(),
    "UTF-16 without one": () => utf16(russian.slice(1)),
    "big-endian UTF-16 without one": () => utf16(jsonl).swap16(),
    "Windows-1251": () => inEncoding("windows-1251", russian),
    "Windows-1251 with English names": () => inEncoding("windows-1251", csv),
  }),
)("%s gives the same records", (_, make) => {
  expect(read(make()).records).toEqual(log);
});

test.each(["1 234", "1\u00a0234", "1,234", "1.234", "001234", "1234.0", "1,234E+03"])(
  "%s is record 1234",
  (number) => {
    expect(read(withCell(2, 2, number)).records.at(-1).number).toBe(1234);
  },
);

test("a player's text in a saved answer is never taken for part of the file's form", () => {
  log[4].payload = { text: "a,type,name,number,status,payload,player,date,\u2028\uFEFF} ```" };
  expect(read(JSON.stringify({ events: log }, null, 2)).records).toEqual(log);
});

test("a type that a spreadsheet took for a number is still 2048", () => {
  expect(read(withCell(2, 0, "2 048,00")).records[0].type).toBe("2048");
});

describe.each(["windows-1251", "koi8-r", "ibm866"])("%s", (encoding) => {
  test.each(STYLES)("is detected in the style %o", (style) => {
    const file = read(inEncoding(encoding, textOf(log, style)));
    expect([file.encoding, file.records]).toEqual([encoding, log]);
  });

  test.each(["Иван", "Оля", "Сергей", "Наталья", "вася"])("is detected from the one name %s", (name) => {
    const saved = inEncoding(encoding, `${csv.replaceAll("Аня", name)}\u001a`);
    expect(read(saved).records[1].payload.name).toBe(name);
  });

  test("is detected from a message at the end of a long log", () => {
    const last = { ...log[4], number: 18, status: "message", payload: { text: "Спасибо за игру" } };
    const saved = jsonl.replaceAll("Аня", "Ann").repeat(60) + JSON.stringify(last);
    expect(read(inEncoding(encoding, saved)).records.at(-1)).toEqual(last);
  });
});

test.each(["José", "Müller", "Zoë", "François", "Émile"])("%s in Windows-1252 is read as typed", (name) => {
  expect(
    readLogFile(inEncoding("windows-1252", csv.replaceAll("Аня", name))).logs[0].records[1].payload.name,
  ).toBe(name);
});

test.each(["Åsa", "É", "à toi", "£5", "Bob’s", "Šimon", "¡olé!", "José, ÀÉÎ çà €€€"])(
  "%s in Windows-1252 is refused until its encoding is given",
  (name) => {
    const saved = inEncoding("windows-1252", csv.replaceAll("Аня", name));
    expect(() => read(saved)).toThrow("--encoding");
    expect(readLogFile(saved, { encoding: "windows-1252" }).logs[0].records[1].payload.name).toBe(name);
  },
);

test.each([
  ["windows-1250", "Łukasz"],
  ["windows-1253", "Νίκος"],
  ["windows-1253", "Γιώργος"],
  ["windows-1256", "علي"],
  ["windows-1254", "Çağrı"],
  ["windows-1255", "שלום"],
  ["windows-1251", "ОЛЯ"],
  ["koi8-r", "ИВАН"],
  ["koi8-r", "Ян"],
])("a guess that isn't %s is refused, or too weak to store (%s)", (encoding, name) => {
  expect(() => requireSure(decode(inEncoding(encoding, `${name}\nBob`)))).toThrow("--encoding");
});

test("under Russian headings any text is taken, and elsewhere Russian beside other words", () => {
  const textIn = (text) => requireSure(decode(inEncoding("windows-1251", text))).text;
  expect(textIn(russian.replaceAll("Аня", "iPhoneом ОЛЯ"))).toContain("iPhoneом ОЛЯ");
  for (const text of ["№;Имя\n1;Анна-Мария (IT)\n2;ООО «Север»", '{"text":"Спасибо\\nза игру,\\u003dда"}'])
    expect(textIn(text)).toBe(text);
});

test("a given encoding overrules the detector, but not a byte-order mark", () => {
  const nameIn = (bytes, encoding) => readLogFile(bytes, { encoding }).logs[0].records[1].payload.name;
  expect(nameIn(Buffer.from(csv.replaceAll("Аня", "José"), "latin1"), "windows-1252")).toBe("José");
  expect(nameIn(Buffer.from(russian), "koi8-r")).toBe("Аня");
  expect(() => nameIn(inEncoding("koi8-r", csv), "utf-8")).toThrow("Read as utf-8, this file is damaged");
});

describe("dates", () => {
  test.each([
    ["2026-12-25T17:03:05.6789+03:00", "2026-12-25T14:03:05.678Z", false],
    ["2026-12-25 08:33:05,6 -0530", "2026-12-25T14:03:05.600Z", false],
    ["2026-12-25 14:03:05 UTC", "2026-12-25T14:03:05.000Z", false],
    ["2026-12-25T14:03:05", "2026-12-25T14:03:05.000Z", true],
    ["25.12.2026 14:03:05", "2026-12-25T14:03:05.000Z", true],
    ["1.2.2026 4:03", "2026-02-01T04:03:00.000Z", true],
    ["25/12/2026 14:03", "2026-12-25T14:03:00.000Z", true],
    ["12/25/2026 12:03:05 AM", "2026-12-25T00:03:05.000Z", true],
    ["2026/12/25 2:03 pm", "2026-12-25T14:03:00.000Z", true],
  ])("%s is %s", (written, date, assumedUtc) => {
    const file = read(withCell(2, 6, written));
    expect([file.records[0].date, file.assumedUtc]).toEqual([date, assumedUtc]);
  });

  test("in local time they verify as they are, and are exact given the zone", async () => {
    const late = await sample("a late move");
    const saved = withRussianDates(textOf(late, { dialect: "1c" }), 3);
    expect(verify(read(saved).records, catalog).ok).toBe(true);
    expect(read(saved, "Europe/Moscow")).toMatchObject({
      records: withCutDates(late, 1000),
      assumedUtc: false,
    });
  });

  test.each([
    ["25.10.2026", ["1:59", "2:50", "2:10", "2:20", "3:00"], ["23:59", "00:50", "01:10", "01:20", "02:00"]],
    ["29.03.2026", ["1:59", "3:00"], ["00:59", "01:00"]],
  ])("follow the clocks as they change on %s", (day, shown, utc) => {
    const saved = regrid(([header, ...rows]) => [
      header,
      ...shown.map((time, at) => rows[at].with(6, `${day} ${time}`)),
    ]);
    expect(read(saved, "Europe/Berlin").records.map(({ date }) => date.slice(11, 16))).toEqual(utc);
  });
});

test.each([
  [() => " \n", "This file has no records."],
  [() => "[]", "This file has no records."],
  [() => csv.split("\n")[0], "This file has no records."],
  [() => csv.slice(csv.indexOf("\n")), /neither JSON nor a table under a header/],
  [() => "PK\u0003\u0004", /save the sheet as CSV/],
  [() => `Title\n${russian.replace(";Дата", "")}`, "In row 2: the header has no column for date (Дата)."],
  [
    () => `Title\n\n${withCell(4, 6, "01/02/2026 14:03")}`,
    /In row 6: "01.02.2026 14:03" could have the day or/,
  ],
  [() => withCell(3, 6, "25.12.26 14:03"), /In row 3: .* which part is the year/],
  [() => withCell(3, 6, "31.04.2026 14:03"), /In row 3: .* isn't in the calendar/],
  [() => withCell(3, 6, "46381.585"), /In row 3: "46381.585" isn't a date with a time/],
  [() => withCell(3, 6, "25.12.2026"), /In row 3: .* isn't a date with a time/],
  [() => withCell(3, 2, "2.5"), /In row 3: the number is "2.5"/],
  [() => withCell(3, 2, "1000000"), /In row 3: .* from 1 to 999999/],
  [() => withCell(3, 5, "Аня"), /In row 3: the player is "Аня"/],
  [() => withCell(3, 3, ""), "In row 3: there is no status (Статус)."],
  [() => withCell(3, 4, '{"name":'), /In row 3: the payload isn't valid JSON/],
  [() => withCell(3, 4, "[]"), "In row 3: the payload should be a JSON object."],
  [() => withCell(3, 4, "a".repeat(3_100_000)), "In row 3: it is longer than any record."],
  [() => withCell(4, 2, "2"), /In row 4: record 2 is in row 3 too, and the two differ/],
  [
    () => regrid((rows) => rows.map((cells, row) => [...cells, row ? "Аня" : "Имя"])),
    /In row 2: two columns give the name/,
  ],
  [() => csv.slice(0, -60), /In row 18: a cell's quotes don't pair up/],
  [() => jsonl.slice(0, -20), /In line 17: the object that starts here isn't valid JSON/],
  [() => jsonl.replace('"number":3,', '"number":3'), /In line 3: .* isn't valid JSON/],
  [() => jsonl.replace('"number":3,', ""), "In line 3: there is no number (Номер)."],
  [() => `${jsonl}The end`, /In line 18: a record should start here/],
  [() => JSON.stringify(log).slice(0, -1), /the array isn't closed/],
  [() => JSON.stringify({ events: [log[0], 7] }), /In event 2 of line 1: there is no number/],
  [() => '{"code":"not-found","detail":"No match."}', /an error from the server, not a record: No match/],
  [() => utf16(russian).subarray(0, -1), /Read as utf-16le, this file is damaged or cut short/],
  [() => Buffer.concat([Buffer.from(russian), Buffer.of(0xd0)]), /Read as utf-8, this file is damaged/],
  [() => gzipSync(csv), /If it is packed, unpack it/],
])("what is damaged or ambiguous is refused with its place and cause (%#)", (make, message) => {
  expect(() => read(make())).toThrow(message);
});

test("the encoding is found past tens of megabytes of ASCII", () => {
  const bytes = Buffer.concat([Buffer.alloc(40_000_000, "a,"), inEncoding("ibm866", "Спасибо за игру")]);
  expect(decode(bytes).encoding).toBe("ibm866");
});

test("a file past the limit is refused", () => {
  expect(() => readLogFile(new Uint8Array(FILE_BYTES + 1))).toThrow("A file is at most 250 MB");
});

test("a record's place is its row in a spreadsheet, or its line", () => {
  expect(read(`Title\n\n${csv}`).placeOf(5)).toBe("row 8");
  expect(read(`\n${jsonl}`).placeOf(5)).toBe("line 6");
});

test("a file of several matches gives each, however their rows are mixed", () => {
  const other = log.map((record) => ({ ...record, name: "another" }));
  const mixed = log.flatMap((record, index) => [record, other.at(-1 - index), record]);
  const lines = mixed.map((record) => JSON.stringify(record)).join("\n");
  for (const file of [lines, csv + csv.replaceAll(log[0].name, "another")]) {
    const { logs } = readLogFile(Buffer.from(file));
    expect(logs.map(({ records }) => records)).toEqual([log, other]);
    expect(logs[1].placeOf(1)).toBe(file === lines ? `line ${mixed.length - 1}` : "row 20");
  }
});
