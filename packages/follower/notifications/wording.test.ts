import { expect, test } from "vitest";
import { languageOf } from "../../api/routes/subscription-request.ts";
import { NIM } from "../../api/testing/matches.ts";
import { SUBSCRIPTIONS_PREFIX } from "../../log/store.ts";
import { LANGUAGES } from "../../words/index.ts";
import { rig } from "../testing/rig.ts";

const TIMED = { ...NIM, clock: { secondsPerMove: 3600 } };

/** The last thing that the first seat's chat is told, once `act` is done. */
async function lastTold(terms, audience, act = async (_match, _api) => {}) {
  const api = rig();
  const match = await api.start(terms);
  await api.subscribe(match, 1, { format: "slack", ...audience });
  await act(match, api);
  await api.look(match.id);
  return /\n(.*) </.exec(api.sent.at(-1).json.text)[1];
}

test.for([
  [{}, "2027-01-04 10:00 UTC."],
  [{ timeZone: "America/New_York" }, "Jan 4, 5:00 AM EST."],
  [{ timeZone: "Asia/Tokyo", language: "ru" }, "4 янв., 19:00 GMT+9."],
])("a deadline for %j is %s", async ([audience, time]) => {
  expect((await lastTold(TIMED, audience)).replace(/\s/g, " ")).toContain(time);
});

test.for(["Mars/Olympus", ""])("the zone %j is refused by name", async (timeZone) => {
  const api = rig();
  const { path, tokens } = await api.start(NIM);
  const { status, body } = await api.post(
    `${path}/subscriptions`,
    { url: "https://hooks.example/1", timeZone },
    { token: tokens[0] },
  );
  expect([status, body.errors]).toEqual([
    400,
    [{ path: "timeZone", message: expect.stringContaining("Europe/Berlin") }],
  ]);
});

test("a stored language and zone that the server no longer has give English and UTC", async () => {
  const told = await lastTold(TIMED, { language: "ru" }, async ({ id }, { store: { side } }) => {
    const [{ partition, key, value }] = await side.list(SUBSCRIPTIONS_PREFIX + id);
    await side.put(partition, key, { ...value, language: "tlh", timeZone: "Mars/Olympus" });
  });
  expect(told).toBe("Player 1, it's your turn. The deadline is 2027-01-04 10:00 UTC.");
});

test("a tag leads to any language that has a catalog", () => {
  expect(LANGUAGES.map((tag) => languageOf(`${tag.toUpperCase()}-XX,en;q=0.5`))).toEqual(LANGUAGES);
  expect([undefined, "rus", "tlh"].map(languageOf)).toEqual(["en", "en", "en"]);
});

test("an agreed draw is only that", async () => {
  const told = await lastTold(NIM, {}, async (match) => {
    for (const seat of [1, 2]) await match.post(seat, "tie");
  });
  expect(told).toBe("A draw was agreed.");
});

test("a game's ending and a computer's name are in the reader's language", async () => {
  const terms = {
    type: "nim",
    name: "Аня",
    options: { heaps: [2], first: 1 },
    seats: ["me", "computer:expert"],
  };
  const told = await lastTold(terms, { language: "ru" }, (match) =>
    match.post(1, "moves", { move: { heap: 0, take: 1 } }),
  );
  expect(told).toBe("Компьютер (мастер) берёт последний камень. Побеждает Компьютер (мастер).");
});
