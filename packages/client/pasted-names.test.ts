import { expect, test } from "vitest";
import { hasOnlyTeamsOfOne, readNames } from "./pasted-names.ts";

const read = (text) => readNames(text).entrants.map(({ name, team }) => (team ? `${name}/${team}` : name));

test.each([
  "Ann Lee\nBob",
  "\uFEFF\r\n  Ann \u00a0Lee \r\n\r\n\r\nBob\r\n",
  "Ann Lee\rBob",
  "Name\nAnn Lee\nBob",
  "Участники:\n1. Ann Lee\n2) Bob",
  "- Ann Lee\n• Bob",
  "1\tAnn Lee\n2\tBob\n3\t\n",
  "Ann Lee, Bob",
  "Ann Lee; Bob;",
  "Ann Lee,\nBob,",
  '"Ann Lee"\n"Bob"',
  "First name,Last name,Email\nAnn,Lee,a@example.org\nBob,,b@example.org",
  "Фамилия\tИмя\nAnn\tLee\nBob",
])("%j is two names", (text) => {
  expect(readNames(text).problems).toEqual([]);
  expect(read(text)).toEqual(["Ann Lee", "Bob"]);
});

test.each([
  ...["\t", ";", ",", ", ", " | ", " - ", " — "].map((between) => `Ann${between}Sales\nBob${between}sales`),
  "№;ФИО;Команда\n1;Ann;Sales\n2;Bob;Sales",
  "Employee\tDept.\nAnn\tSales\nBob\tSales",
  "sep=;\nAnn;Sales\nBob;Sales",
  "Team,Player,Phone\nSales,Ann,1\nSales,Bob,2",
  "Spring cup,,\n,,\n#,Name,Team\n1,Ann,Sales\n#,Name,Team\n2,Bob,Sales",
  "\t1\tAnn\t\tSales\n\t2\tBob\t\tSales",
  "| Name | Team |\n| --- | --- |\n| Ann | Sales |\n| Bob | Sales |",
])("%j is two names of one team", (text) => {
  expect(readNames(text).problems).toEqual([]);
  expect(read(text)).toEqual(["Ann/Sales", "Bob/Sales"]);
});

test.each([
  ["Lee, Ann\tR&D\nLee, Ann\tSales", ["Lee, Ann/R&D", "Lee, Ann/Sales"]],
  ['"Lee; Ann",7\n"Bob ""B""",8', ["Lee; Ann/7", 'Bob "B"/8']],
  ["Nick\nAnne-Marie\n50 Cent\nName", ["Nick", "Anne-Marie", "50 Cent", "Name"]],
  ["Ann\tLee,A\nBob,B\nCid;,C", ["Ann Lee/A", "Bob/B", "Cid;/C"]],
  ['Ann "A" Lee\n"""Big"" Bob"\u00a0\n "C" Cid', ['Ann "A" Lee', '"Big" Bob', '"C" Cid']],
  ["101\n102", ["101", "102"]],
  ["", []],
])("%j keeps what only looks like something else", (text, names) => {
  expect(read(text)).toEqual(names);
});

test.each([
  ["Ann\n\nBob\nann", { code: "repeated", line: 4, first: 1 }],
  ['"Ann\nLee",A\n,B', { code: "no-name", line: 3 }],
  [`Ann\n${"b".repeat(41)}`, { code: "too-long", line: 2 }],
  ["Ann,A\nBob,B,b@example.org", { code: "extra-column", line: 2, text: "b@example.org" }],
  ['Ann\nBob\n"Cid\nDee', { code: "open-quote", line: 3 }],
  ['Ann\n\n"Bob\nCid\n"Dee"', { code: "open-quote", line: 3, text: '"Bob' }],
  ['"Ann\n\nLee"\n\n"Bob" B', { code: "open-quote", line: 5, text: '"Bob" B' }],
  ["Ann\nB\u0007b", { code: "unreadable", line: 2 }],
  [Array.from({ length: 300 }, (_, index) => `P${index}`).join("\n"), { code: "too-many", line: 257 }],
])("a problem names its line (%#)", (text, problem) => {
  expect(readNames(text).problems).toMatchObject([problem]);
});

test("a team is missed only where one is needed, and a heading is reported", () => {
  const text = "Name,Team\nAnn,Sales\nBob";
  expect(readNames(text)).toMatchObject({ problems: [], skipped: [1] });
  expect(readNames(text, { needTeams: true }).problems).toEqual([{ code: "no-team", line: 3, text: "Bob" }]);
});

test.each([
  ["Sales\tSupport\nAnn\tCid\nBob\tDee", true],
  ["Ann\tSales\nBob\tSales\nCid\tSupport", false],
  ["Ann\tSales\nCid\tSupport", false],
  ["Ann\nBob\nCid", false],
])("whether %j may have a column for each team: %s", (text, doubtful) => {
  expect(hasOnlyTeamsOfOne(readNames(text).entrants)).toBe(doubtful);
});
