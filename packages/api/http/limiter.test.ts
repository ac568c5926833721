import { expect, it } from "vitest";
import { testApi } from "../testing/harness.ts";
import { manualClock, NIM, refusalOf, TAKE_ONE } from "../testing/matches.ts";
import { HELD_REQUESTS, Limiter, RATES } from "./limiter.ts";

it("stops one seat's flood of messages, and nothing else", async () => {
  const time = manualClock();
  const match = await testApi({ rateLimit: true, now: time.now }).start(NIM);
  const say = (seat) => match.post(seat, "messages", { text: "hi" });
  for (let n = 0; n < RATES.message.seat; n++) expect((await say(1)).status).toBe(201);
  const refused = await say(1);
  expect([refusalOf(refused), refused.headers.get("retry-after")]).toEqual(["429 rate-limited", "2"]);
  expect([(await say(2)).status, (await match.move(1, TAKE_ONE)).status]).toEqual([201, 201]);
  time.pass(2);
  expect((await say(1)).status).toBe(201);
});

it("lets 200 people behind one address start, talk and take hints in the same instant", async () => {
  const api = testApi({ rateLimit: true, now: manualClock().now });
  const statuses = new Set();
  for (let person = 0; person < 200; person++) {
    const [versus, solo] = [await api.start(NIM), await api.start({ ...NIM, seats: ["me", "me"] })];
    for (let n = 0; n < 5; n++) {
      statuses
        .add((await versus.post(1, "messages", { text: "hi" })).status)
        .add((await solo.post(1, "hint")).status);
    }
  }
  expect([...statuses]).toEqual([201]);
});

it("counts each address apart, and an IPv6 /64 as one", () => {
  const limiter = new Limiter(true, () => 0);
  for (let n = 0; n < RATES.create.address; n++) {
    limiter.spend("create", `2001:db8::${n.toString(16)}`, "");
    limiter.spend("create", "192.0.2.1", "");
  }
  for (const spent of ["2001:0db8:0:0:1:2:3:4", "::ffff:192.0.2.1"]) {
    expect(() => limiter.spend("create", spent, "")).toThrow(
      /1000 create requests a minute from one address/,
    );
  }
  for (const fresh of ["2001:db8:0:1::1", "192.0.2.2"])
    expect(() => limiter.spend("create", fresh, "")).not.toThrow();
});

it.each([
  [true, HELD_REQUESTS.address],
  [false, HELD_REQUESTS.process],
])("with rate limits %s, holds %i requests and refuses the next until one ends", async (enabled, most) => {
  const limiter = new Limiter(enabled);
  const ends = [];
  const holds = Array.from({ length: most }, () =>
    limiter.hold("a", () => new Promise((end) => ends.push(end))),
  );
  await expect(limiter.hold("a", async () => "held")).rejects.toMatchObject({ code: "rate-limited" });
  ends[0]();
  await holds[0];
  expect(await limiter.hold("a", async () => "held")).toBe("held");
});
