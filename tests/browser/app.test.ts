import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { press, twoPeople } from "./screens.ts";
import { opened, shown } from "./steps.ts";
import { eventually, PHONE, statusIs, useSite } from "./support.ts";

const site = useSite({ flags: ["--allow-webhook-host", "127.0.0.1"] });
const NIM = { type: "nim" };

/** Listens on loopback, and keeps the paths that were posted to. */
async function receiver() {
  const paths: string[] = [];
  const server = createServer((request, response) => {
    paths.push(`${request.url}`);
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { paths, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test("a link's preview needs no script, and its picture is served", async () => {
  const html = await (await fetch((await twoPeople(site.client, NIM)).invitation)).text();
  const picture = /property="og:image" content="([^"]+)"/.exec(html)?.[1];
  expect(picture).toBe(`${site.server.url}/preview.png`);
  expect((await fetch(picture)).headers.get("content-type")).toBe("image/png");
});

test("the service worker prefers the server's page to its own, and stores nothing of the API but the games and their boards", async () => {
  const page = await site.visitor({ serviceWorkers: "allow" });
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);

  const paths = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put("/index.html", new Response("An older release"));
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
  expect(paths).toEqual(expect.arrayContaining(["/icon-192.png", "/icon-512.png", "/manifest.webmanifest"]));
  expect(paths.filter((path) => /api\/(?!v1\/(boards|games))|reference/.test(path))).toEqual([]);
  await page.reload();
  await shown(page, "High scores");
});

test("one button subscribes the browser, a push becomes a notification, and a new endpoint takes over", async () => {
  const { url, paths } = await receiver();
  const { anna } = await twoPeople(site.client, NIM);
  const page = await opened(site, anna.link, { serviceWorkers: "allow", permissions: ["notifications"] });
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  // The browser's own push service is on the internet, so this one step is stood in for.
  await page.evaluate(
    (subscription) => {
      PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription }) as never;
    },
    { endpoint: `${url}/push`, keys },
  );
  await press(page, "Notify me");
  await press(page, "Notify me on this device");
  await shown(page, "Notifications are on.");
  await eventually(() => paths).toContain("/push");

  const devtools = await page.context().newCDPSession(page);
  const updated = new Promise<string>((resolve) => {
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    );
  });
  await devtools.send("ServiceWorker.enable");
  // Chromium drops a notification that is asked after while it is still being shown.
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...args) =>
      show(...args).then(() => void Object.assign(self, { isShown: true }));
  });
  const data = JSON.stringify({ title: "Your turn", body: "Nim", url: anna.link, tag: "turn" });
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: site.server.url,
    registrationId: await updated,
    data,
  });
  const titles = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title),
    );
  await eventually(() => worker.evaluate("self.isShown")).toBe(true);
  await eventually(titles).toEqual(["Your turn"]);

  await worker.evaluate(
    (subscription) => {
      PushManager.prototype.getSubscription = async () => ({ toJSON: () => subscription }) as never;
      dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil() {} }));
    },
    { endpoint: `${url}/renewed`, keys },
  );
  await eventually(() => anna.subscriptions()).toMatchObject([{ url: `${url}/renewed` }]);
});

test("a chat webhook is added and removed, and a reminder goes through the share sheet", async () => {
  const { url, paths } = await receiver();
  const { id, boris } = await twoPeople(site.client, NIM);
  const page = await opened(site, boris.link);
  await page.evaluate(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });
  await press(page, "Tell them it's their turn");
  await eventually(() => page.evaluate("window.shared")).toEqual({
    text: "It's your turn: Nim",
    url: `${site.server.url}/m/${id}`,
  });

  await press(page, "Notify me");
  await page.getByText("In Slack, Teams").click();
  await page.getByLabel("Webhook address").fill(`${url}/slack`);
  await press(page, "Add");
  await eventually(() => paths).toContain("/slack");
  await press(page, "Remove");
  await eventually(() => boris.subscriptions()).toEqual([]);
});

test("where only Home Screen apps get push, the step is explained and the address carries the seat", async () => {
  const { anna } = await twoPeople(site.client, NIM);
  const page = await opened(site, anna.link, PHONE);
  await page.evaluate("delete window.PushManager; navigator.standalone = false");
  await press(page, "Notify me");
  await shown(page, "Add to Home Screen");
  await eventually(() => page.url()).toBe(anna.link);
  const manifest = await fetch(
    new URL(await page.locator("link[rel=manifest]").getAttribute("href"), site.server.url),
  );
  expect(await manifest.json()).not.toHaveProperty("start_url");
  await statusIs(await opened(site, page.url()), "Your turn");
  await press(page, "Close");
  await eventually(() => page.url()).not.toContain("#");
});
