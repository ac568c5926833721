import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { EXAMPLES } from "../examples/testing/docs.ts";
import { launch } from "../package/testing/commands.ts";
import { turnlog } from "../support/server.ts";
import { jsonLines, start, until, useServer } from "./testing/terminal.ts";

const site = useServer({ flags: ["--games", join(EXAMPLES, "games/battleship/game.mjs")] });

const json = async (...args) => jsonLines((await turnlog([...args, "--json"])).stdout);
const newProfile = async (...args) => (await json("profile", "new", "--server", site.url, ...args))[0];

test("a profile lists its matches, those that wait for it first", async () => {
  const [ann, bob] = [await newProfile("--name", "Ann"), await newProfile("--name", "Bob")];
  await json("new", "nim", "--profile", ann.link, "--challenge", `${site.url}/p/${bob.profile.id}`);
  const [own] = await json(
    "new",
    "nim",
    "--seats",
    "me,easy",
    "--clock",
    "1h",
    "--reserve",
    "1d",
    "--profile",
    ann.link,
  );
  expect(own.match.reserves).toEqual([86_400, 86_400]);
  await until(async () => (await json("matches", ann.link)).length === 2);
  expect((await json("matches", "--profile", ann.link, "--mine")).map(({ id }) => id)).toEqual([
    own.match.id,
  ]);
  expect((await turnlog(["matches", bob.link])).stdout).toMatch(/^Challenge: nim with Ann, by /);
  expect(await turnlog(["matches", `${ann.link}0`])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("isn't a profile's key"),
  });
});

test.each([
  ["turnlog bot", (link) => start("bot", "--profile", link, "--level", "easy")],
  ["profile_bot.py", (link) => launch("python3", ["profile_bot.py", link], { cwd: EXAMPLES })],
])("%s accepts challenges and plays them all, until its key is replaced", async (_, run) => {
  const { profile, key, link } = await newProfile("--name", "Bot", "--bot");
  const challenge = (type, rival) =>
    site.api.start({ type, seats: [rival, { seat: "invite", profile: profile.id }] });
  const [first, unknown] = [await challenge("nim", "computer:easy"), await challenge("x-chess", "me")];
  const withSetups = await challenge("example.battleship", "me");
  const bot = run(link);
  onTestFinished(() => void bot.child.kill());
  const [second, person] = [await challenge("nim", "computer:easy"), await challenge("nim", "me")];
  for (const match of [first, second])
    await until(async () => (await match.read()).result?.reason === "rules");
  for (const match of [unknown, withSetups])
    await until(async () => (await match.read()).result?.reason === "cancelled");
  await until(async () => (await person.read()).phase === "playing");
  await person.post(1, "tie");
  await until(async () => (await person.read()).counts.tie === 2);
  expect(await person.read()).toMatchObject({ result: null, players: [{}, { name: "Bot", kind: "bot" }] });

  await site.api.post("/me/reset", {}, { token: key });
  expect(await bot.ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("replaced, merged or deleted"),
  });
});

test("a profile takes in another, hosts its league, and shuts out a lost device", async () => {
  const [phone, laptop] = [await newProfile("--name", "Ann"), await newProfile("--name", "Ann")];
  const on = ["--server", site.url];
  const [cup] = await json(
    "league",
    "new",
    "nim",
    "--title",
    "Cup",
    "--sign-up",
    "--profile",
    phone.link,
    ...on,
  );
  const elsewhere = phone.link.replace(site.url, "https://example.org");
  expect((await turnlog(["profile", "merge", elsewhere, "--profile", laptop.link])).stderr).toContain(
    "--server",
  );
  expect((await turnlog(["profile", "merge", phone.link, "--profile", laptop.link])).stdout).toContain(
    "Ann now has",
  );
  const invitations = async (link) => (await json("league", "invitations", cup.link, "--profile", link))[0];
  expect((await invitations(laptop.link)).signUp).toEqual(cup.signUp);

  const [{ link }] = await json("profile", "reset", "--profile", laptop.link);
  expect((await invitations(link)).signUp).not.toEqual(cup.signUp);
  expect(await turnlog(["league", "invitations", cup.hostLink])).toMatchObject({ code: 1 });
  const [{ hostLink }] = await json("league", "reset", cup.link, "--profile", link);
  expect(await json("league", "invitations", hostLink)).toEqual([await invitations(link)]);
});
