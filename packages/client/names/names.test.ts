import { expect, test } from "vitest";
import { readNames } from "./index.ts";

const read = (text, chosen = {}) =>
  readNames(text, chosen).entrants.map(({ name, team }) => (team ? `${name}/${team}` : name));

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
  "Ann Lee\tann@example.org\nBob\tbob@example.org",
  "Ann Lee <ann@example.org>; Bob <bob@example.org>",
  'To: "Ann Lee" <ann@example.org>,\nBob <bob@example.org>',
  "Ann Lee (ann@example.org)\nBob - bob@example.org",
  "ann@example.org,Ann Lee\n,Bob",
  "Timestamp,Your name\n1/4/2027 9:00:00,Ann Lee\n1/4/2027 9:05:00 AM,Bob",
  "ФИО сотрудника\nAnn Lee\nBob",
  "Office cup 2027\nName\nAnn Lee\nBob",
  "List of names\nName\nAnn Lee\nBob\nTotal: 2",
  "E-Mail;Wer spielt\nann@example.org;Ann Lee\nbob@example.org;Bob",
  "Your name,Your surname\nAnn,Lee\nBob,",
  "Forename,Last name (optional)\nAnn,Lee\nBob,",
  "Имя участника,Фамилия\nAnn,Lee\nBob,",
  'To: Ann Lee <ann@example.org>\nCc: "Bob" <bob@example.org>.',
  "Ann Lee <ann@example.org> Bob <bob@example.org>",
  "1. Ann Lee\n2. Bob\n3.\n4.",
  "Фамилия\tИмя\nAnn\tLee\nBob",
])("%j is two names", (text) => {
  expect(readNames(text)).toMatchObject({ problems: [], doubts: [] });
  expect(read(text)).toEqual(["Ann Lee", "Bob"]);
});

test.each([
  ...["\t", ";", ",", ", ", " | ", " - ", " — "].map((between) => `Ann${between}Sales\nBob${between}sales`),
  "№;ФИО;Команда\n1;Ann;Sales\n2;Bob;Sales",
  "Employee\tDept.\nAnn\tSales\nBob\tSales",
  "Employee name\tCompany\nAnn\tSales\nBob\tSales",
  "Timestamp,Name,Your team\n2027-01-04 09:00,Ann,Sales\n2027-01-04 09:01,Bob,Sales",
  "Company name,Name\nSales,Ann\nSales,Bob",
  "ФИО;Предприятие\nAnn;Sales\nBob;Sales",
  "Name,Department,Team,Diet\nAnn,A,Sales,Any\nBob,B,Sales,Any",
  "Ann,Sales\nBob,Sales,b@example.org",
  "Office cup 2027\nAnn,Sales\nBob,Sales",
  "```tsv\nAnn\tSales\nBob\tＳａｌｅｓ.\n```",
  "sep=;\nAnn;Sales\nBob;Sales",
  "Team,Player,Phone\nSales,Ann,1\nSales,Bob,2",
  "Spring cup,,\n,,\n#,Name,Team\n1,Ann,Sales\n#,Name,Team\n2,Bob,Sales",
  "\t1\tAnn\t\tSales\n\t2\tBob\t\tSales",
  "| Name | Team |\n| --- | --- |\n| Ann | Sales |\n| Bob | Sales |",
])("%j is two names of one team", (text) => {
  expect(readNames(text)).toMatchObject({ problems: [], doubts: [] });
  expect(read(text)).toEqual(["Ann/Sales", "Bob/Sales"]);
});

test.each([
  ["Lee, Ann\tR&D\nLee, Bob\tSales", ["Lee, Ann/R&D", "Lee, Bob/Sales"]],
  ['Name,Team\n"Lee; Ann",7\n"Bob ""B""",8', ["Lee; Ann/7", 'Bob "B"/8']],
  ["Ann\nBob Ray, Jr.\nCid", ["Ann", "Bob Ray, Jr.", "Cid"]],
  ["Ann,A\nBob Ray, Jr.,B", ["Ann/A", "Bob Ray, Jr./B"]],
  ["Lee, Ann <a@example.org>; Ray, Bob <b@example.org>", ["Lee, Ann", "Ray, Bob"]],
  ["Gary Player,Players\n@paul,Players", ["Gary Player/Players", "@paul/Players"]],
  ["Ann,Team A\nBob,Team B\nCid,Team B", ["Ann/Team A", "Bob/Team B", "Cid/Team B"]],
  ["Ann Lee,A\nBob Ray,B\nCid Moe,C", ["Ann Lee/A", "Bob Ray/B", "Cid Moe/C"]],
  ["Acme\tGlobex\nAnn Lee\tCid Moe\n\tDee Fox", ["Ann Lee/Acme", "Cid Moe/Globex", "Dee Fox/Globex"]],
  ["Team A,Team B\nAnn,Cid", ["Ann/Team A", "Cid/Team B"]],
  ["Nick\nAnne-Marie\n50 Cent\nName", ["Nick", "Anne-Marie", "50 Cent", "Name"]],
  ["Ann\tLee,A\nBob,B\nCid;,B", ["Ann Lee/A", "Bob/B", "Cid;/B"]],
  ['Ann "A" Lee\n"""Big"" Bob"\u00a0\n "C" Cid', ['Ann "A" Lee', '"Big" Bob', '"C" Cid']],
  ["101\n102", ["101", "102"]],
  ["", []],
  ["Ann <a@example.org>; Bob Ray; Cid <c@example.org>", ["Ann", "Bob Ray", "Cid"]],
  ["Company,Name\nTotal,Ann\nAcme,Bob\nTotal,2", ["Ann/Total", "Bob/Acme"]],
  ["Timestamp,Your name", []],
])("%j keeps what only looks like something else", (text, names) => {
  expect([read(text), readNames(text).doubts]).toEqual([names, []]);
});

test.each([
  ["Ann\n\nBob\nann", { code: "repeated", line: 4, first: 1 }],
  ['"Ann\nLee",A\n,B', { code: "no-name", line: 3 }],
  [`Ann\n${"b".repeat(41)}`, { code: "too-long", line: 2 }],
  ["Name,Team\nAnn,A\nRay,Bob,B", { code: "extra-column", line: 3, text: "B" }],
  ...["Bob <bob@gmailcom>", "Bob\tbob@corp", "bob @example.org", "bob@ example.org", "bob＠example.org"].map(
    (line) => [`Ann\t\n${line}`, { code: "address", line: 2 }],
  ),
  ["Ann\nSubject: chess\nBob", { code: "not-a-name", line: 2 }],
  ["Ann\nbob@example.org", { code: "no-name", line: 2, text: "bob@example.org" }],
  ["Name\nAnn\nSupport:\nBob", { code: "not-a-name", line: 3 }],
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
  [
    "Sales\tSupport\nAnn\tCid\nBob\tDee",
    "columns",
    "Ann/Sales Bob/Sales Cid/Support Dee/Support",
    { columns: ["name", "name"] },
    "Sales Support Ann Cid Bob Dee",
  ],
  ["Sales,Ann\nSales,Bob", "columns", "Ann/Sales Bob/Sales", { columns: ["skip", "name"] }, "Ann Bob"],
  ["A Lee\tX\nA Lee\tY", "columns", "A Lee/X A Lee/Y", { columns: ["team", "name"] }, "X/A Lee Y/A Lee"],
  ["Name,Diet\nAnn,Any\nBob,Any", "columns", "Ann/Any Bob/Any", { columns: ["name", "skip"] }, "Ann Bob"],
  ["Name,Firma\nAnn,A\nBob,B", "columns", "Ann Bob", { columns: ["name", "team"] }, "Ann/A Bob/B"],
  ["Ann,1850\nBob,1700", "columns", "Ann Bob", { columns: ["name", "team"] }, "Ann/1850 Bob/1700"],
  ["Wer;Wo\nA;X\nB;X\nC;Y\nD;Y", "firstLine", "Wer/Wo A/X B/X C/Y D/Y", { firstLine: 2 }, "A/X B/X C/Y D/Y"],
  ["Cup 2027\nAnn\nBob", "firstLine", "Ann Bob", { firstLine: 1 }, "Cup 2027 Ann Bob"],
  ["Ann\nRay, Bob\nCid", "wholeLines", "Ann Ray, Bob Cid", { columns: ["name", "team"] }, "Ann Ray/Bob Cid"],
])("%j leaves a doubt of its %s, which a choice settles", (text, doubt, guessed, chosen, settled) => {
  const { doubts, layout } = readNames(text);
  expect([doubts, read(text).join(" ")]).toEqual([[doubt], guessed]);
  expect([readNames(text, layout).doubts, read(text, layout).join(" ")]).toEqual([[], guessed]);
  expect([readNames(text, chosen).doubts, read(text, chosen).join(" ")]).toEqual([[], settled]);
});

test.each([
  "Name,Team lead\nAnn,Eve\nBob,Eve",
  "Name,Team number\nAnn,1\nBob,2",
  "Name,Do you want to play in a team?\nAnn,Yes\nBob,Yes",
  "Name,Manager name\nAnn,Eve\nBob,Fay",
  "Surname,Vorname,Team\nLee,Ann,A\nRay,Bob,A",
  "Ann Lee, Bob Ray\nDee Kim, Eve Poe",
  "Ann,none\nBob,none\nCid,none\nDee,+44 20 7946 0000",
  "Teilnehmer\nAnn Lee\nBob Ray\nCid Moe",
])("%j isn't read without a doubt", (text) => {
  expect(readNames(text).doubts).toHaveLength(1);
});

test("an address is kept apart, whatever its column is said to be", () => {
  const text = "Ann <ann@example.org>\tsales@example.org\nBob\tSales (mailto:bob@почта.рф)";
  for (const columns of [
    ["name", "team"],
    ["name", "name"],
    ["name", "email"],
  ]) {
    const { entrants } = readNames(text, { columns });
    expect(entrants.map(({ address }) => address)).toEqual(["ann@example.org", "bob@почта.рф"]);
    expect(read(text, { columns }).join()).not.toMatch(/[@<(]/);
  }
});
