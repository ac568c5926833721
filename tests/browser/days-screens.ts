import { newProfile } from "../../packages/client/index.ts";
import { WEEKDAYS } from "../../packages/match/index.ts";
import type { Screen } from "./screens.ts";

const uci = (text) => ({ from: text.slice(0, 2), to: text.slice(2) });

/** Anna's profile in this browser, and three matches in which Boris has opened. It is a day off in each. */
async function opened(client, page) {
  await page.goto("/");
  const me = await newProfile(new URL(page.url()).origin, { name: "Anna" });
  const today = WEEKDAYS.at(new Date().getUTCDay() - 1);
  const clock = { secondsPerMove: 86_400, daysOff: [today], timeZone: "UTC" };
  const ids = [];
  for (let count = 0; count < 3; count++) {
    const { match, seats } = await me.create({ type: "chess", options: { first: 2 }, clock });
    const { token } = await client.match(match.id).join({ name: "Boris", invite: seats[1].invite });
    await client.match(match.id, token).move(uci("e2e4"));
    ids.push(match.id);
  }
  await page.goto(me.link);
  await page.locator("main .primary").click();
  await page.locator(".your-matches").waitFor();
  return me.match(ids[0]);
}

async function planned(client, page) {
  const seat = await opened(client, page);
  await seat.move(uci("d7d5"));
  await seat.setPlan([["e4d5", "d8d5", "b1c3", "d5a5"].map(uci), ["e4e5", "c7c5"].map(uci)]);
  return `/m/${seat.id}`;
}

export const DAYS_SCREENS: Screen[] = [
  { name: "plan", address: planned, shows: "Planned replies" },
  {
    name: "analysis",
    address: planned,
    shows: "Planned replies",
    taps: [".plan li > :first-child >> nth=0"],
  },
  {
    name: "confirm-move",
    address: async (client, page) => `/m/${(await opened(client, page)).id}`,
    shows: "Your turn",
    taps: ['[data-square="d7"]', '[data-square="d5"]'],
  },
];
