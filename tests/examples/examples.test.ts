import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { expect, test } from "vitest";
import { RUSSIAN_FIELDS, RUSSIAN_STATUSES } from "../../packages/match/index.ts";
import { jsonLines, until, useServer } from "../cli/testing/terminal.ts";
import { run } from "../package/testing/commands.ts";
import { ROOT } from "../support/server.ts";
import { blocksIn, EXAMPLES, LOCAL } from "./testing/docs.ts";

const site = useServer();
const TSX = join(ROOT, "node_modules/tsx/dist/cli.mjs");
const example = (program, ...args) => run(program, args, { cwd: EXAMPLES });

test.each(["README.md", "docs/own-game.md"])("the curl match in %s is won", async (page) => {
  const script = blocksIn(page, "sh").find((block) => block.includes("curl"));
  expect(script).toContain(LOCAL);
  const { match } = JSON.parse(await run("sh", ["-ec", script.replaceAll(LOCAL, site.url)]));
  expect(match.result).toEqual({
    winner: 1,
    reason: "rules",
    why: page === "README.md" ? "left-last" : undefined,
  });
});

test("match.sh plays to the finish", async () => {
  const log = jsonLines(await example("sh", "match.sh", site.url));
  expect(log.map(({ status }) => status).join(" ")).toBe("start join join deal move move move finish");
  expect(log.at(-1).player).toBe(1);
});

test.each([
  { type: "only-forward", seats: ["invite", "computer:easy"] },
  { type: "2048", options: { size: 3 }, seats: ["open"] },
  { type: "nineteen", seats: ["computer:easy", "invite"] },
])("bot.py plays $type", async (body) => {
  const match = await site.api.start(body, { join: false });
  expect(await example("python3", "bot.py", match.seats.find(({ link }) => link).link)).toMatch(
    /^I (won|didn't win)/,
  );
  expect((await match.read()).result.reason).toBe("rules");
});

test("bot.ts beats bot.py from a won position", async () => {
  const { seats } = await site.api.start({ type: "nim", seats: ["invite", "invite"] }, { join: false });
  const bots = [
    example(process.execPath, TSX, "bot.ts", seats[0].link),
    example("python3", "bot.py", seats[1].link),
  ];
  expect(await Promise.all(bots)).toEqual(["I won.\n", "I didn't win.\n"]);
});

test.each([
  ["bot.ts", process.execPath, TSX],
  ["bot.py", "python3"],
])("%s grants an undo that is asked for on its opponent's turn", async (file, ...program) => {
  const match = await site.api.start({ type: "nim", options: { heaps: [9, 9, 9] } }, { join: false });
  const bot = example(...program, file, match.seats[1].link);
  await until(async () => (await match.read()).phase === "playing");
  await match.move(1, { heap: 0, take: 1 });
  await until(async () => (await match.read()).ply === 2);
  await match.post(1, "undo");
  await until(async () => (await match.read()).ply === 0);
  await match.post(1, "resign");
  expect(await bot).toBe("I won.\n");
});

test("the program in api.md runs", async () => {
  const program = blocksIn("docs/api.md", "ts").join("").replaceAll(LOCAL, site.url);
  const { code } = await transform(program, { loader: "ts" });
  const printed = await example(process.execPath, "--input-type=module", "--eval", code);
  expect(printed).toMatch(/^Heap 0 has only 1 stone, so you can't take 5.\n.*Seat 2 won.\n$/s);
});

test("the requests in 1c.ru.md make the article's five steps, under the export's names", async () => {
  const values = {};
  const answers = [];
  for (const block of blocksIn("docs/1c.ru.md", "http")) {
    const [head, body] = block.replace(/<(.+?)>/g, (_, name) => values[name]).split("\n\n");
    const [, method, path] = /^(\w+) \/api\/v1(\S+)/.exec(head);
    const answer = await site.api.request(method, path, { body, token: /Bearer (\S+)/.exec(head)?.[1] });
    expect(answer.status, answer.text).toBeLessThan(300);
    const { match, seats, token } = answer.body ?? {};
    if (seats?.[0].token)
      Object.assign(values, { партия: match.id, "токен Анны": seats[0].token, приглашение: seats[1].invite });
    if (token) values["токен Бориса"] = token;
    answers.push(answer);
  }
  expect(answers.at(-3).body.events.map(({ status }) => status)).toEqual(["move", "finish"]);
  expect(answers.at(-2).body.result.winner).toBe(1);
  expect(answers.at(-1).text).toMatch(/Начало.*Подключение.*Подготовка.*Ход.*Окончание/s);
  const page = readFileSync(join(ROOT, "docs/1c.ru.md"), "utf8");
  for (const name of Object.values({ ...RUSSIAN_FIELDS, ...RUSSIAN_STATUSES })) expect(page).toContain(name);
});
