import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inEncoding } from "../../packages/archive/files/testing/files.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { launch } from "../package/testing/commands.ts";
import { BIN, turnlog } from "../support/server.ts";
import { jsonLines, until, useServer } from "./testing/terminal.ts";

const site = useServer();
const elsewhere = useServer();
const newFolder = useFolders();

const league = (args, input?) => turnlog(["league", ...args], { input, env: { TURNLOG_SERVER: site.url } });
const json = async (args, input?) => jsonLines((await league([...args, "--json"], input)).stdout)[0];
const NEW = ["new", "nim", "--title", "Cup", "--system", "teams", "--names", "-"];

const LEAGUE_OF_BOTS = `
turnlog league new nim --title Bots --sign-up --clock 1m > links.txt
invite=$(grep '#invite=' links.txt) host=$(grep '#host=' links.txt) bots=
for level in easy medium expert; do
  profile=$(turnlog league join "$invite" --name $level --bot | grep '#key=')
  turnlog bot --profile "$profile" --player computer:$level > $level.log &
  bots="$bots $!"
done
turnlog league start "$host"
turnlog league show "$host" --wait
kill $bots
turnlog league export "$host" --table matches > matches.jsonl
turnlog league export "$host" --table matches --format csv > matches.csv`;

test("a league of bots plays to its end, leaves nothing running, and its matches verify", async () => {
  const cwd = newFolder();
  mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
  symlinkSync(BIN, join(cwd, "node_modules/.bin/turnlog"));
  // npx is slow, so only the bots go through it, since it stands between them and `kill`.
  const quick = LEAGUE_OF_BOTS.replaceAll(
    "turnlog league",
    `"${process.execPath}" "${BIN}" league`,
  ).replaceAll("turnlog bot", "npx turnlog bot");
  const { child, ended } = launch("sh", ["-ec", quick], {
    cwd,
    env: { TURNLOG_SERVER: site.url, npm_config_offline: "true", npm_config_update_notifier: "false" },
  });
  await once(child, "exit");
  // Whatever the script left running would hold its stderr open.
  await until(() => child.stderr.closed);
  const { code, stdout, stderr } = await ended;
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("Bots: Finished");
  expect(stdout.match(/^Round \d: .*\(Played to the end\)/gm)).toHaveLength(3);
  const [lines, rows] = await Promise.all(
    ["matches.jsonl", "matches.csv"].map((file) => turnlog(["verify", file, "--json"], { cwd })),
  );
  expect(jsonLines(lines.stdout)).toMatchObject(Array(3).fill({ ok: true, result: { reason: "rules" } }));
  expect(rows).toEqual(lines);
});

test("a host runs a league from a file of names to a table", async () => {
  const names = Buffer.from(
    "\uFEFF№\tИмя\tКоманда\r\n1\tАня\tСевер\r\n2\t=Bob\tЮг\r\n3\tCid\tЮг\r\n",
    "utf16le",
  );
  const { hostLink, link, entrants } = await json(NEW, names);
  const [ann] = await Promise.all(entrants.slice(0, 2).map((one) => json(["join", one.link])));
  expect((await league(["invitations", hostLink])).stdout).toBe(`3. Cid (Юг)\n  ${entrants[2].link}\n`);
  expect((await league(["start", hostLink])).stdout).toContain("Cid (Юг) hadn't joined");
  const [shown, issued, listed] = await Promise.all([
    json(["show", link]),
    json(["reissue", hostLink, "=bob"]),
    json(["list", "--profile", ann.profileLink]),
  ]);
  expect([issued.invite, listed]).toMatchObject([expect.stringMatching(/^entrant2_/), { entrant: 1 }]);
  expect((await league(["withdraw", link, "1", "--profile", ann.profileLink])).stdout).toBe(
    "Аня has withdrawn.\n",
  );
  await league(["rule", hostLink, `${site.url}/m/${shown.league.fixtures[0].match}`, "tie", "--note", "Ill"]);
  expect((await league(["export", link])).stdout).toMatch(
    /^\uFEFFplace,.*\r\n1,1,Аня,Север,0.5,.*\r\n1,2,'=Bob,Юг,0.5,.*\r\n$/,
  );
});

test("a host corrects a league, runs it as a knockout, and makes its next season", async () => {
  const file = join(newFolder(), "invitations.csv");
  const made = await json(
    [
      "new",
      "nim",
      "--title",
      "Cup",
      "--names",
      "-",
      "--clock",
      "1d",
      "--days-off",
      "sun",
      "--invitations",
      file,
    ],
    "Ann <ann@example.org>; Bbo <bob@example.org>",
  );
  const host = (command, ...rest) => league([command, made.hostLink, ...rest]);
  expect(readFileSync(file, "utf8")).toContain(`Bbo,,${made.entrants[1].link},bob@example.org\r\n`);
  const [{ stdout }, added] = await Promise.all([
    host("edit", "heaps=2,2", "--system", "knockout", "--clock", "2d", "--sign-up"),
    json(["add", made.hostLink, "Cid <cid@example.org>"]),
    host("rename", "Bbo", "Bob"),
  ]);
  const [signUp] = /http\S+/.exec(stdout);
  const [twice] = await Promise.all([
    league(["join", signUp, "--name", "Ann"]),
    ...[made.entrants[1], added].map(({ link }) => league(["join", link])),
  ]);
  expect(twice.stderr).toContain("add --entrant 1");
  await league(["join", signUp, "--entrant", "Ann"]);
  await host("withdraw", "Cid");
  await host("reinstate", "Cid");
  await host("start");
  const [refused, extended, shown] = await Promise.all([
    host("edit", "--legs", "1", "--game", "chess"),
    host("extend", "1:Bob", "1h"),
    host("show"),
  ]);
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining("only its title can change")]);
  expect([extended.stdout, shown.stdout]).toEqual([
    expect.stringContaining("The deadline is now"),
    expect.stringContaining("Neither has come yet"),
  ]);
  await host("rule", "1:Cid", "both-lose", "--note", "Away");
  await host("rule", "2:Ann", "Bob", "--note", "On paper");
  const next = await json(["next", made.hostLink, "--title", "Cup II"]);
  expect(next.league).toMatchObject({
    title: "Cup II",
    options: { heaps: [2, 2] },
    clock: { secondsPerMove: 172_800, secondsToJoin: 172_800, daysOff: ["sun"] },
    entrants: [{ name: "Bob" }, { name: "Ann" }, { name: "Cid" }],
  });
  expect((await league(["cancel", next.hostLink])).stdout).toBe("Cup II: Cancelled\n");
});

test("a list whose layout isn't plain is refused with the flags that settle it", async () => {
  const [args, sheet] = [
    ["new", "nim", "--title", "Cup", "--names", "-", "--dry-run"],
    "Acme,Globex\nAnn,Cid\nBob,Dee\n",
  ];
  const { code, stdout, stderr } = await league(args, sheet);
  expect([code, stdout]).toEqual([1, ""]);
  const flags = /add (--.*?)\. /.exec(stderr)[1].split(" ");
  expect(await league([...args, ...flags], sheet)).toEqual({
    code: 0,
    stdout: "1. Ann (Acme)\n2. Bob (Acme)\n3. Cid (Globex)\n4. Dee (Globex)\n",
    stderr: expect.stringContaining("--system teams"),
  });
});

test("a profile's key isn't sent to the server that an invitation names", async () => {
  const terms = { title: "Cup", type: "nim", clock: { secondsPerMove: 60 }, system: "swiss", signUp: true };
  const { signUp } = (await elsewhere.api.post("/leagues", terms)).body;
  const { link } = (await site.api.post("/profiles", { name: "Ann" })).body;
  const { code, stderr } = await turnlog(["league", "join", signUp.link, "--profile", link]);
  // Only the profile's own server says so. The other would refuse the key.
  expect([code, stderr]).toEqual([1, expect.stringContaining("There is no league with this id here")]);
});

test("a list with faults makes nothing, and each is told by its line", async () => {
  const { code, stderr } = await league(NEW, "Ann,A\nBob\nann,A\n");
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /^Line 2: "Bob" has no team.*\nLine 3: "ann" is on line 1 too.*\nturnlog: Nothing was made/,
  );
});

test("a list of names that isn't Unicode gives the right names, or asks for its encoding", async () => {
  const [western, russian, capitals] = [
    ["windows-1252", "José,A\nŠimon,B"],
    ["windows-1251", "Иван,Север\nОльга,Юг"],
    ["koi8-r", "ИВАН,A\nBob,B"],
  ].map(([encoding, text]) => inEncoding(encoding, text));
  for (const list of [western, capitals])
    expect(await league(NEW, list)).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("--encoding"),
    });
  const made = [await json([...NEW, "--encoding", "windows-1252"], western), await json(NEW, russian)];
  expect(made.flatMap(({ entrants }) => entrants.map(({ name }) => name))).toEqual([
    "José",
    "Šimon",
    "Иван",
    "Ольга",
  ]);
});

test("no name can reverse a line, in a terminal or in the CSV", async () => {
  const terms = {
    title: "Cup\u202e",
    type: "nim",
    clock: { secondsPerMove: 60 },
    system: "swiss",
    signUp: true,
  };
  const {
    signUp,
    hostLink,
    league: { id },
  } = (await site.api.post("/leagues", terms)).body;
  for (const name of ["Ann\u202egpj.exe", "\u2067Bob"]) await league(["join", signUp.link, "--name", name]);
  await league(["start", hostLink]);
  const answers = await Promise.all([
    league(["export", hostLink]),
    league(["export", hostLink, "--table", "results"]),
    league(["show", hostLink]),
    league(["withdraw", hostLink, "Nobody\u202e\u001b[2J"]),
  ]);
  const texts = [
    ...answers.map(({ stdout, stderr }) => stdout + stderr),
    (await site.api.get(`/leagues/${id}/export`)).text,
  ];
  for (const text of texts) {
    expect(text).toMatch(/Ann\ufffdgpj|Nobody\ufffd/);
    expect(text.replace(/\r?\n/g, "")).not.toMatch(/[\p{Cc}\u202e\u2067]/u);
  }
});
