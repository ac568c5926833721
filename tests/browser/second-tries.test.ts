import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { created, press, twoPeople } from "./screens.ts";
import { confirmed, heapsOn, linkIn, matchIdOf, opened, shown, take } from "./steps.ts";
import { eventually, FAILED_REQUEST, PHONE, statusIs, useSite } from "./support.ts";

const site = useSite({ flags: ["--allow-webhook-host", "127.0.0.1"] });
const NIM = { type: "nim" };
const FAILING = { expectedErrors: FAILED_REQUEST };

async function failingReceiver(): Promise<string> {
  const server = createServer((_, response) => response.writeHead(500).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/chat`;
}

test("a walk on which every command's first answer is lost ends with each done once", async () => {
  const [anna, boris] = [await site.visitor(FAILING), await site.visitor({ ...FAILING, ...PHONE })];
  const tried = new Set<string | undefined>();
  for (const page of [anna, boris]) {
    await page.context().route("**/api/**", async (route) => {
      const key = route.request().headers()["idempotency-key"];
      if (!key || tried.has(key)) return route.fallback();
      tried.add(key);
      await route
        .fetch()
        .then(() => route.abort())
        .catch(() => {});
    });
  }
  await created(anna, "Nim");
  const first = site.client.match(matchIdOf(anna));
  await boris.goto(await linkIn(anna, "Invitation"));
  await shown(boris, /moves first/);
  await press(boris, "Just watch");
  await press(boris, "Join");
  await press(boris, "Join the match");
  await statusIs(anna, "Your turn");

  await anna.context().setOffline(true);
  await take(anna, 0, 1);
  await statusIs(anna, "Sending…");
  await press(anna, "Undo");
  await shown(anna, "Sending: move, undo");
  await anna.context().setOffline(false);
  await anna.reload();
  await press(boris, "Decline");
  await shown(anna, "declined your undo");
  const second = await boris.context().newPage();
  await second.goto(boris.url());
  await take(second, 1, 1);
  for (const page of [anna, boris]) await eventually(() => heapsOn(page)).toEqual([2, 3, 5]);
  await second.close();

  await boris.evaluate(() => scrollTo(0, 0));
  await press(anna, "Messages");
  await anna.getByLabel("Watchers can read").fill("Once more?");
  await anna.keyboard.press("Enter");
  await press(boris, "New message");
  await boris.getByRole("button", { name: "New message" }).waitFor({ state: "detached" });

  await confirmed(anna, "Resign");
  await press(anna, "Rematch");
  await shown(anna, "can accept the rematch");
  const lastMatch = boris.url();
  await boris.goto("/");
  await boris
    .getByRole("link", { name: /Rematch on offer/ })
    .and(boris.locator(`[href$="${matchIdOf(anna)}"]`))
    .waitFor();
  await eventually(() => boris.getByRole("link", { name: /Rematch on offer/ }).count()).toBe(1);
  await boris.goto(lastMatch);
  await confirmed(anna, "Cancel match");
  await statusIs(anna, "Match cancelled");
  await boris.reload();
  await shown(boris, "The rematch was cancelled");
  await press(boris, "Rematch");
  await press(anna, "Accept");
  await statusIs(boris, "Your turn");

  await press(boris, "Links");
  const leaked = await linkIn(boris, "Your private link");
  await boris.getByText("A link was leaked or lost").click();
  await confirmed(boris, "Replace my link");
  await eventually(() => linkIn(boris, "Your private link")).not.toBe(leaked);
  const thief = site.client.match(first.id, new URL(leaked).hash.slice("#seat=".length));
  await expect(thief.read()).rejects.toMatchObject({ code: "token-invalid" });
  expect((await first.read()).counts).toMatchObject({
    join: 2,
    move: 2,
    "undo-request": 1,
    "undo-answer": 1,
    message: 1,
    reseat: 1,
  });
});

test("a question closes with its page, and forgetting a match in the lobby cancels it", async () => {
  const page = await site.visitor();
  await page.goto("/lobby");
  await press(page, "Nim");
  await press(page, "Cancel match");
  const match = site.client.match(matchIdOf(page));
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  expect((await match.read()).phase).toBe("joining");

  await page.getByRole("link", { name: "Turnlog" }).click();
  await page.getByRole("button", { name: /^Forget/ }).click();
  await press(page, "Cancel and forget");
  await page.getByRole("region", { name: "Your matches" }).waitFor({ state: "detached" });
  expect((await match.read()).result).toMatchObject({ reason: "cancelled" });
});

test("whoever loses the race for an open seat is told", async () => {
  const { match } = await site.client.create({ ...NIM, seats: ["me", "open"] });
  const page = await site.visitor();
  await page.goto(`/m/${match.id}`);
  await shown(page, "Join the match");
  await site.client.match(match.id).join();
  await shown(page, "Someone else has taken the open seat");
});

test("a new invitation is asked about first, and the device with the old one stops offering it", async () => {
  const first = await site.visitor(FAILING);
  await created(first, "Nim");
  await press(first, "Links");
  await first.getByText("A link was leaked or lost").click();
  const second = await opened(site, await linkIn(first, "Host's link"));
  await press(first, "Close");
  await press(second, "New invitation: Player 2");
  await shown(second, "already sent for this seat stops working");
  await press(second, "New invitation");
  await second.getByRole("textbox", { name: "Invitation" }).waitFor();
  await first.getByRole("button", { name: "New invitation: Player 2" }).waitFor();
  expect(await first.getByRole("textbox", { name: "Invitation" }).count()).toBe(0);
});

test("a turn can chime, a chat speaks the page's language, and it can be removed after the end", async () => {
  const { anna, boris } = await twoPeople(site.client, NIM);
  const page = await opened(site, boris.link, { locale: "ru-RU" });
  await page.evaluate("window.chimes = 0; OscillatorNode.prototype.start = () => void window.chimes++");
  await press(page, "Уведомления");
  await page.getByLabel("Звук, когда мой ход").check();
  await anna.move({ heap: 0, take: 1 });
  await eventually(() => page.evaluate("window.chimes")).toBe(2);

  await page.getByText("В Slack, Teams").click();

  await page.getByLabel("Адрес вебхука").fill(await failingReceiver());
  const [request] = await Promise.all([
    page.waitForRequest((sent) => sent.method() === "POST"),
    press(page, "Добавить"),
  ]);
  expect(request.postDataJSON()).toMatchObject({ format: "slack", language: "ru" });
  await eventually(async () => (await boris.subscriptions())[0]?.lastFailure).toBeTruthy();
  await anna.resign();
  await page.reload();
  await press(page, "Уведомления");
  await shown(page, "Не доставлено");
  await press(page, "Убрать");
  await eventually(() => boris.subscriptions()).toEqual([]);
});
