import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fileWriter, RUSSIAN_STATUSES } from "../../match/index.ts";
import { AWKWARD, SAMPLES, sample } from "../verify/testing/samples.ts";
import { readLogFile } from "./read.ts";
import { STYLES, textOf } from "./testing/files.ts";

const ID = "0b9f6a3e-5c1d-4e7a-9b2f-8d4c6e1a3f70";
const message = (payload, more = {}) => ({
  type: "nim",
  name: ID,
  number: 5,
  status: "message",
  payload,
  player: 2,
  date: "2026-12-25T14:03:05.678Z",
  ...more,
});

test("each style has its own text, name and media type", () => {
  const files = STYLES.map((style) => {
    const { name, mediaType } = fileWriter(ID, style);
    return [name, mediaType.split(";")[0], textOf([message({ text: "Ок" }, { secret: "left out" })], style)];
  });
  expect(files).toEqual([
    [`turnlog-${ID}.jsonl`, "application/x-ndjson", `${JSON.stringify(message({ text: "Ок" }))}\n`],
    [
      `turnlog-${ID}.csv`,
      "text/csv",
      `type,name,number,status,payload,player,date\r\nnim,${ID},5,message,"{""text"":""Ок""}",2,2026-12-25T14:03:05.678Z\r\n`,
    ],
    [
      `turnlog-${ID}-1c.csv`,
      "text/csv",
      `\uFEFFТип;Имя;Номер;Статус;Данные;НомерУчастника;Дата\r\nnim;${ID};5;Сообщение;"{""text"":""Ок""}";2;2026-12-25T14:03:05.678Z\r\n`,
    ],
    [
      `turnlog-${ID}-1c.jsonl`,
      "application/x-ndjson",
      `\uFEFF{"Тип":"nim","Имя":"${ID}","Номер":5,"Статус":"Сообщение","Данные":{"text":"Ок"},"НомерУчастника":2,"Дата":"2026-12-25T14:03:05.678Z"}\n`,
    ],
  ]);
});

test("the Russian statuses differ, and fit 1C's column", () => {
  const names = Object.values(RUSSIAN_STATUSES);
  expect(new Set(names).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[А-Яа-я]{1,20}$/);
});

test.each(SAMPLES)("%s comes back whole from every style", async (name) => {
  const log = await sample(name);
  for (const style of STYLES)
    expect(readLogFile(Buffer.from(textOf(log, style))).logs[0].records).toEqual(log);
});

test("any text comes back whole, and starts no formula however a spreadsheet splits it", () => {
  const pieces = fc.constantFrom(..."=+-@＝＋,;\"\\' \t\r\n\u00a0\u0085a1".split(""), ...AWKWARD);
  const text = fc.string({ unit: pieces });
  fc.assert(
    fc.property(text, text, fc.constantFrom(...STYLES), (key, value, style) => {
      const record = message({ [key]: [value, value] });
      const file = textOf([record], style);
      expect(readLogFile(Buffer.from(file)).logs[0].records).toEqual([record]);
      // With its quotes ignored, and at every separator at once.
      expect(file).not.toMatch(/(^|[,;\t])[\s"]*[-=+@＝＋]/m);
      expect(file.replace(/\r?\n/g, "")).not.toMatch(/[\p{Cc}\u2028]/u);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test("a cell too long for a spreadsheet has no sign that could open the next one", () => {
  const record = message({ text: "a=1+2-3@".repeat(5000) });
  const file = textOf([record], { format: "csv" });
  expect(parse(file)[1][4]).not.toMatch(/[-=+@]/);
  expect(readLogFile(Buffer.from(file)).logs[0].records).toEqual([record]);
});

test("the other cells stay text too, whatever a server sends", () => {
  const record = message("=A1", { type: "=1+1", name: "a;@b", status: "\t+1", player: -1, date: "-2+3" });
  const [, cells] = parse(textOf([record], { format: "csv" }));
  for (const cell of cells) expect(cell).toMatch(/^(5|\[.*\])$/);
});
