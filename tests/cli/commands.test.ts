import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { serve, turnlog } from "../support/server.ts";
import { jsonLines, start, useServer } from "./testing/terminal.ts";

const site = useServer();

test.each([["--help"], ["new nim"], ["profile new"]])(
  "`%s` loads neither the games nor zod",
  async (words) => {
    const env = { TURNLOG_SERVER: site.url, NODE_DEBUG: "esm" };
    const { code, stderr } = await turnlog(words.split(" "), { env });
    const libraries = new Set(stderr.match(/(?<=node_modules\/)[\w@.-]+/g));
    expect([code, [...libraries].sort()]).toEqual([0, ["commander", "shlex"]]);
  },
);

describe("new", () => {
  test("takes options, seats and a clock", async () => {
    const terms = ["nim", "heaps=7", "misere", "--seats", "me,easy", "--clock", "5m", "--join-within", "1d"];
    const { stdout } = await turnlog(["new", ...terms, "--name", "Аня", "--json", "--server", site.url]);
    const [{ match, link, host }] = jsonLines(stdout);
    expect(match).toMatchObject({
      options: { heaps: [7], misere: true },
      seats: ["me", "computer:easy"],
      clock: { secondsPerMove: 300, secondsToJoin: 86_400 },
      creator: "Аня",
    });
    expect([link, host]).toEqual([`${site.url}/m/${match.id}`, expect.any(String)]);
  });

  test("labels each link", async () => {
    const env = { TURNLOG_SERVER: site.url };
    const { stdout } = await turnlog(["new", "x-poker", "--seats", "me,invite,open"], { env });
    expect(
      stdout
        .replace(/http.*\/m\/[\w-]+/g, "LINK")
        .replace(/=\w+/g, "=…")
        .split("\n"),
    ).toEqual([
      "A new match of x-poker.",
      ...["Seat 1, yours: keep it private", "  LINK#seat=…"],
      ...["Seat 2, an invitation: send it to one player", "  LINK#invite=…"],
      ...["Seat 3, open: anyone can take it", "  LINK"],
      ...["To watch", "  LINK"],
      ...["For the host, to replace a lost link: keep it private", "  LINK#host=…", ""],
    ]);
  });
});

describe("join", () => {
  test("takes an open seat by a bare id", async () => {
    const match = await site.api.start({ type: "nim", seats: ["me", "open"] });
    const { stdout } = await turnlog(["join", match.id.toUpperCase(), "--server", site.url, "--name", "Bob"]);
    const [, token] = /#seat=(\w+)/.exec(stdout);
    expect((await site.api.get(match.path, { token })).body).toMatchObject({
      you: { player: 2 },
      players: [{}, { name: "Bob", kind: "human" }],
    });
  });

  test("--server overrides a link's address", async () => {
    const match = await site.api.start({ type: "nim" }, { join: false });
    const elsewhere = match.seats[1].link.replace(site.url, `${site.url}/elsewhere`);
    const { stdout } = await turnlog(["join", elsewhere, "--server", site.url, "--json"]);
    const [{ player, token, link }] = jsonLines(stdout);
    expect([player, link]).toEqual([2, `${site.url}${match.path.replace("matches", "m")}#seat=${token}`]);
  });
});

describe("watch", () => {
  test("tells a match from its start to its end, and players' text stays text", async () => {
    const match = await site.api.start({ type: "nim", name: "Ann\u202e", options: { heaps: [2] } });
    const link = match.seats[0].link;
    const [words, json] = [start("watch", link), start("watch", link, "--json")];
    await words.prints(/heap 0 +2 +oo/);
    await match.post(2, "messages", { text: "a\u001b[2J\u009b\u0007\r\nAnn resigned." });
    await match.move(1, { heap: 0, take: 2 });

    const { code, stdout } = await words.ended;
    expect(code).toBe(0);
    expect(stdout).toContain("Player 2 says: a�[2J��  Ann resigned.\nAnn� plays 0 2\n");
    expect(stdout).toMatch(/heap 0 +0\n.*\n\nThe match is over. Ann� wins.\n$/);
    const printed = (await json.ended).stdout;
    expect(jsonLines(printed)).toEqual(await match.log());
    expect(printed.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test("ends quietly when its reader leaves", async () => {
    const match = await site.api.start({ type: "nim" });
    const watcher = start("watch", match.seats[0].link);
    await watcher.prints(/heap 2/);
    watcher.child.stdout.destroy();
    await match.move(1, { heap: 0, take: 1 });
    expect(await watcher.ended).toMatchObject({ code: 0, stderr: "" });
  });
});

describe("a failure is one line and exit 1", () => {
  async function expectFailures(calls, cause) {
    for (const ended of await Promise.all(calls.map((args) => turnlog(args)))) {
      expect(ended).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(/^turnlog: .+\n$/) });
      expect(ended.stderr).toContain(cause);
    }
  }

  test("a server that is down", async () => {
    const gone = await serve({ store: "memory" });
    await gone.stop();
    const calls = ["join", "play", "watch", "bot"].map((command) => [
      command,
      `${gone.url}/m/${randomUUID()}`,
    ]);
    await expectFailures([...calls, ["new", "nim", "--server", gone.url]], `Can't reach ${gone.url}`);
  });

  test("a wrong link", async () => {
    await expectFailures([["play", "nonsense"]], "isn't a link");
    await expectFailures([["watch", `${site.url}/m/${randomUUID()}`]], "no match with this id");
    await expectFailures([["bot", `${site.url}/elsewhere/m/${randomUUID()}`]], "isn't Turnlog's");
  });

  test("a taken seat, or a wrong token", async () => {
    const { seats } = await site.api.start({ type: "nim" });
    await expectFailures(
      [
        ["join", seats[1].link],
        ["bot", seats[1].link],
      ],
      "invitation has been used",
    );
    await expectFailures([["play", `${seats[0].link}0`]], "token");
  });

  test("a wrong option", async () => {
    await expectFailures([["new", "2048", "size=9", "--server", site.url]], "options.size");
  });
});

test("a wrong call is exit 2", async () => {
  const { code, stderr } = await turnlog(["new", "nim", "--clock", "soon", "--server", site.url]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("such as 30s")]);
});
