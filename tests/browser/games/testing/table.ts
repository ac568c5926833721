import type { Page } from "playwright-core";
import { expect } from "vitest";
import { eventually, type Site, statusIs, type VisitorOptions } from "../../support.ts";

export const VERSUS_COMPUTER = ["me", "computer:easy"];

/** Creates a match and opens a seat's link in a new browser. */
export async function sitDown(site: Site, request, visitor: VisitorOptions = {}, seat = 1) {
  const { match, seats } = await site.client.create(request);
  const page = await site.visitor(visitor);
  await page.goto(seats[seat - 1].link);
  await page.locator(".board").waitFor();
  const apis = seats.map(({ token }) => site.client.match(match.id, token));
  const api = apis[seat - 1];

  /** Runs `act`, and returns the move that the server then stores. */
  async function moveMadeBy(act: () => Promise<unknown>) {
    const { last } = await api.read();
    await act();
    const stored = async () =>
      (await api.events({ after: last })).events.find(({ status }) => status === "move");
    await eventually(stored).toBeDefined();
    return (await stored()).payload.move;
  }

  /** Plays every turn with `make`, which returns the move that it meant, and checks that this is the one stored. */
  async function playOut(make: (match) => Promise<object>) {
    for (let match = await api.waitForTurn(); !match.result; match = await api.waitForTurn()) {
      await statusIs(page, "Your turn");
      let meant: object;
      const stored = await moveMadeBy(async () => {
        meant = await make(match);
      });
      expect(stored).toEqual(meant);
    }
    await statusIs(page, /won|over/);
    return api.read();
  }

  return { page, board: page.locator(".board"), api, apis, moveMadeBy, playOut };
}

export function focusedCell(page: Page): Promise<number | null> {
  return page.evaluate(() => {
    const cell = document.activeElement.getAttribute("data-cell");
    return cell === null ? null : Number(cell);
  });
}

export async function press(page: Page, key: string, times = 1) {
  for (let done = 0; done < times; done++) await page.keyboard.press(key);
}

export async function tabTo(page: Page, selector: string, key = "Tab") {
  const target = page.locator(selector).and(page.locator(":focus"));
  for (let presses = 0; (await target.count()) === 0; presses++) {
    expect(presses, `presses of ${key} to reach ${selector}`).toBeLessThan(40);
    await page.keyboard.press(key);
  }
}

/**
 * A real finger, which unlike a mouse would scroll the page if the board let it. Its events carry their own times,
 * so it is a quick flick however busy the machine is.
 */
export async function drag(page: Page, from: { x: number; y: number }, right: number, down: number) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type, touchPoints) => {
    timestamp += 0.01;
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  await touch("touchStart", [from]);
  for (const part of [0.5, 1])
    await touch("touchMove", [{ x: from.x + right * part, y: from.y + down * part }]);
  await touch("touchEnd", []);
  await session.detach();
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
