// A company's server: under a path that a proxy strips, and with a create key.
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Client, newProfile } from "../../packages/client/index.ts";
import { forward, listen } from "../lambda/loopback.ts";
import { ROOT } from "../support/server.ts";
import { press } from "./screens.ts";
import { linkIn, shown } from "./steps.ts";
import { eventually, expectAccessible, FAILED_REQUEST, PHONE, useSite } from "./support.ts";

const [PATH, KEY] = ["/play/games", "open sesame"];
const strays = [];
const proxy = await listen(async (request) => {
  const { origin, pathname, search } = new URL(request.url);
  if (pathname.startsWith(`${PATH}/`))
    return forward(new Request(origin + pathname.slice(PATH.length) + search, request), site.server.url);
  strays.push(pathname);
  return new Response(null, { status: 404 });
});
afterAll(proxy.close);
const address = proxy.url + PATH;
const games = join(ROOT, "examples/games/index.mjs");
const site = useSite({ flags: ["--public-url", address, "--create-key", KEY, "--games", games] });
const visitor = (options) =>
  site.visitor({ baseURL: `${address}/`, expectedErrors: FAILED_REQUEST, ...options });

async function expectNothingOutside(page) {
  const links = await page.locator("a[href]").evaluateAll((all) => all.map(({ href }) => href));
  expect([
    ...strays,
    ...links.filter((link) => link.startsWith("http") && !link.startsWith(`${address}/`)),
  ]).toEqual([]);
}

const inviteTo = (page, game) =>
  page.getByRole("article", { name: game }).getByRole("button", { name: "Invite a friend" }).click();

async function enterKey(page, key, label = "Key") {
  await page.getByRole("dialog").getByLabel(label, { exact: true }).fill(key);
  await page.keyboard.press("Enter");
}

test("a match asks for the key once, an invitee needs none, and the installed site opens offline", async () => {
  const [anna, boris] = await Promise.all([visitor({ ...PHONE, serviceWorkers: "allow" }), visitor()]);
  await anna.goto("./");
  await inviteTo(anna, "Nim");
  await press(anna, "Close");
  await shown(anna, "needs this server's key");
  await inviteTo(anna, "Nim");
  await enterKey(anna, "сезам");
  await shown(anna, "That isn't the key.");
  await expectAccessible(anna);
  await enterKey(anna, KEY);
  const invitation = await linkIn(anna, "Invitation");
  expect(invitation).toContain(`${anna.url()}#invite=`);
  await boris.goto(invitation);
  await press(boris, "Join the match");
  await boris.locator(".nim-heap").first().waitFor();

  await anna.getByRole("link", { name: "Turnlog" }).click();
  expect(anna.url()).toBe(`${address}/`);
  await expectNothingOutside(anna);
  await inviteTo(anna, "Connect Four");
  await boris.goto(await linkIn(anna, "Invitation"));
  const board = boris.waitForResponse(/\/api\/v1\/boards\//);
  await press(boris, "Join the match");
  expect((await board).status()).toBe(200);
  expect((await boris.goto("healthz")).status()).toBe(404);
  await shown(boris, "Nothing on this page");

  await anna.goto(invitation.split("#")[0]);
  await anna.locator(".nim-heap").first().waitFor();
  await eventually(() => anna.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(
    `${address}/`,
  );
  await anna.waitForFunction(() => navigator.serviceWorker.controller);
  await site.server.halt();
  await anna.reload();
  await anna.locator(".nim-heap").first().waitFor();
  await site.server.resume();
  await expectNothingOutside(anna);
});

test("a league asks again for a key that was changed, in Russian, and its links and a profile's keep the path", async () => {
  const page = await visitor({ locale: "ru-RU" });
  await page.goto("organise");
  await page.evaluate((path) => localStorage.setItem(`turnlog${path}:create-key`, '"last year"'), PATH);
  await page.locator("main input").first().fill("Кубок");
  await page.locator("main textarea").fill("Анна\nБорис");
  await page.locator("main button[type=submit]").click();
  await shown(page, "больше не подходит");
  await enterKey(page, KEY, "Ключ");
  await page.waitForURL(`${address}/l/*`);
  await page.reload();
  await shown(page, "Борис");
  await expectNothingOutside(page);

  const { link, key } = await newProfile(address, { name: "Вера" });
  const other = await visitor();
  await other.goto(link);
  await other.locator("main .primary").first().click();
  await eventually(() =>
    other.evaluate((path) => localStorage.getItem(`turnlog${path}:profile`), PATH),
  ).toContain(key);
  await other.goto("me");
  const challengeLink = await linkIn(other, "hallenge");
  await page.goto(challengeLink);
  await shown(page, "Вера");
  await expectNothingOutside(page);
});

test("the API reference finds its script and this server's own games", async () => {
  const page = await visitor();
  await page.goto("reference");
  await shown(page, /ConnectFourState/);
  await expectNothingOutside(page);
});

test("the lobby and an open seat ask for the key, and the home page doesn't", async () => {
  const { match } = await new Client(address, { createKey: KEY }).create({
    type: "nim",
    seats: ["me", "open"],
  });
  const [browsing, linked] = [await visitor(PHONE), await visitor()];
  await browsing.goto("./");
  await browsing.locator(".scores").scrollIntoViewIfNeeded();
  await shown(browsing, "the scores are for those who have its key");
  expect(await browsing.locator("dialog, main [role=alert]").count()).toBe(0);
  await browsing.goto("lobby");
  await press(browsing, "Enter the key");
  await enterKey(browsing, KEY);
  await browsing.locator(".lobby-row").waitFor();
  await browsing.reload();
  await browsing.locator(".lobby-row").waitFor();

  await linked.goto(`m/${match.id}`);
  await press(linked, "Join the match");
  await enterKey(linked, KEY);
  await linked.locator(".nim-heap").first().waitFor();
});
