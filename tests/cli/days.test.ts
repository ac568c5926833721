import { expect, onTestFinished, test } from "vitest";
import { turnlog } from "../support/server.ts";
import { jsonLines, start, until, useServer } from "./testing/terminal.ts";

const site = useServer();

const json = async (...args) =>
  jsonLines((await turnlog([...args, "--server", site.url, "--json"])).stdout)[0];
const linkTo = ({ id, tokens }, seat) => `${site.url}/m/${id}#seat=${tokens[seat - 1]}`;

test("a match and a league take days off, in this machine's zone unless another is named", async () => {
  const flags = ["--clock", "1d", "--days-off", "sat,Sunday", "--days-off", "2027-01-07"];
  const days = { secondsPerMove: 86_400, daysOff: ["sat", "sun", "2027-01-07"] };
  const { stdout } = await turnlog(["new", "nim", ...flags, "--server", site.url, "--json"], {
    env: { TZ: "Asia/Tokyo" },
  });
  expect(JSON.parse(stdout).match.clock).toEqual({ ...days, timeZone: "Asia/Tokyo" });
  const more = ["--time-zone", "Europe/Berlin", "--start-within", "2d"];
  expect(
    (await json("league", "new", "nim", "--title", "Cup", "--sign-up", ...flags, ...more)).league.clock,
  ).toEqual({
    ...days,
    ...{ timeZone: "Europe/Berlin", secondsToJoin: 86_400, secondsToStart: 172_800 },
  });
  expect((await turnlog(["new", "nim", "--days-off", "sat"])).stderr).toContain("--days-off needs --clock");
});

test("a plan is typed as moves are, shown, played and cleared", async () => {
  const match = await site.api.start({ type: "chess" });
  const plan = async (...args) => {
    const { stdout, stderr } = await turnlog(["plan", linkTo(match, 2), ...args]);
    return (stdout + stderr).trim();
  };
  expect(await plan("1. e4 d5 2.exd5 Qxd5", "d2d4, g8f6")).toBe("e4, d5, exd5, Qxd5\nd4, Nf6");
  expect(await plan("e4 e4")).toContain('"e4" in "e4 e4"');
  expect(await plan("e4 e5", "e4 c5")).toContain("lines.1.1: It is a second reply");
  await match.move(1, { from: "e2", to: "e4" });
  expect(await plan()).toBe("exd5, Qxd5");
  expect(await plan("--clear")).toBe("You have no replies planned.");
  await match.move(1, { from: "e4", to: "d5" });
  expect(await plan("e4 e5")).toContain("only while it is the other seat's turn");
});

test("a plan's moves may have spaces in them, or be JSON", async () => {
  const match = await site.api.start({ type: "nim" });
  const [first, second] = [1, 2].map((take) => [0, 2].map((heap) => ({ heap, take })));
  expect(await json("plan", linkTo(match, 2), "1 from heap A, 2 1", JSON.stringify(second))).toEqual({
    lines: [first, second],
  });
});

test("the host fills the empty seats with computers", async () => {
  const { match, host } = await json("new", "nineteen", "--seats", "me,invite,open");
  const link = `${site.url}/m/${match.id}`;
  expect((await turnlog(["fill", link])).stderr).toContain("Give the host's link");
  expect((await turnlog(["fill", `${link}#host=${host}`, "--level", "easy"])).stdout).toContain(
    "Seat 3 is the computer's (easy).",
  );
  expect((await site.api.get(`/matches/${match.id}`)).body.phase).toBe("playing");
});

test("a profile's bot accepts a rematch, of a match that it made too", async () => {
  const { link } = await json("profile", "new", "--bot");
  const { match, seats } = await json("new", "nim", "--profile", link);
  const { token } = (await site.api.post(`/matches/${match.id}/join`, { invite: seats[1].invite })).body;
  const bot = start("bot", "--profile", link);
  onTestFinished(() => void bot.child.kill());
  const first = site.api.at(match.id, [undefined, token]);
  await first.post(2, "resign");
  const { id } = (await first.post(2, "rematch")).body.match;
  await until(async () => (await site.api.get(`/matches/${id}`)).body.phase === "playing");
});
