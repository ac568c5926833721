// @vitest-environment node
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { NIM } from "../../packages/api/testing/matches.ts";
import { browser } from "../../packages/follower/notifications/testing/receiver.ts";
import { rig } from "../../packages/follower/testing/rig.ts";
import { renewPush } from "./renew-push.ts";

const saved = vi.hoisted(() => new Map());
vi.mock("../src/saved/push-seats.ts", () => ({
  WHOLE_PROFILE: "me",
  pushSeats: async () => [...saved.values()],
  keepPushSeat: async (seat) => saved.set(seat.id, seat),
  dropPushSeats: async (id) => saved.delete(id),
}));
beforeEach(() => saved.clear());

const [OLD, NEW] = ["https://push.example/old", "https://push.example/new"];

async function subscribed() {
  const api = rig();
  vi.stubGlobal("fetch", api.app.request);
  onTestFinished(() => void vi.unstubAllGlobals());
  const match = await api.start({ ...NIM, clock: { secondsPerMove: 3600 } });
  const [token] = match.tokens;
  const { id } = await api.subscribe(match, 1, { push: browser(OLD).push });
  saved.set(id, { id, match: match.id, token, endpoint: OLD, language: "ru", timeZone: "Asia/Tokyo" });
  const phone = browser(NEW);
  const manager = {
    getSubscription: async () => null,
    subscribe: vi.fn(async () => ({ toJSON: () => phone.push })),
  };
  const urlsIn = async (of) =>
    (await api.get(`/matches/${of}/subscriptions`, { token })).body.subscriptions.map(({ url }) => url);
  return { api, match, phone, manager, urlsIn };
}

test.each([200, 410])("a seat moves to the new endpoint, after the old one answered %i", async (status) => {
  const { api, match, phone, manager, urlsIn } = await subscribed();
  api.network.answer = async () => ({ status });
  await api.look(match.id);
  await renewPush(manager);
  const { pushKey } = (await api.get("/server")).body;
  expect(manager.subscribe).toHaveBeenCalledWith({ userVisibleOnly: true, applicationServerKey: pushKey });
  expect([await urlsIn(match.id), [...saved.values()]]).toMatchObject([[NEW], [{ endpoint: NEW }]]);
  await api.look(match.id);
  expect(phone.decrypt(api.sent.at(-1).body).body).toMatch(/^Игрок 1, ваш ход\. Срок: .*19:00 GMT\+9\.$/);
});

test("it follows a rematch, and doesn't subscribe to the finished match again", async () => {
  const { match, manager, urlsIn } = await subscribed();
  await match.post(1, "resign");
  const { id } = (await match.post(1, "rematch")).body.match;
  await renewPush(manager);
  expect([await urlsIn(match.id), await urlsIn(id)]).toEqual([[], [NEW]]);
});

test("a profile moves to the new endpoint", async () => {
  const { api, manager } = await subscribed();
  const token = (await api.post("/profiles", {})).body.key;
  const { id } = (await api.post("/me/subscriptions", { push: browser(OLD).push }, { token })).body;
  saved.clear();
  saved.set(id, { id, match: "me", token, endpoint: OLD, language: "en" });
  await renewPush(manager);
  expect((await api.get("/me/subscriptions", { token })).body.subscriptions).toMatchObject([{ url: NEW }]);
});

test.each(["resign", "seats/1/reset"])("after %s there is nothing to keep", async (action) => {
  const { match, manager } = await subscribed();
  await match.post(1, action);
  await renewPush(manager);
  expect(saved.size).toBe(0);
});
