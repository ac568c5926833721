import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { Client } from "../../packages/client/index.ts";
import { serve, type TestServer } from "../support/server.ts";
import { BROWSERS, type Launched, launch } from "./browsers.ts";
import type { Window } from "./webdriver.ts";

const VERSUS_COMPUTER = ["me", "computer:easy"];

const button = (name: string) => `//button[normalize-space()="${name}"]`;
const cell = (number: number) => `[data-cell="${number}"]`;

/** For each game, a short match and how a person makes a move in it. */
const GAMES = [
  {
    type: "only-forward",
    options: { width: 3, height: 6 },
    seats: VERSUS_COMPUTER,
    make: (window: Window, { column, steps }, { pieces }) =>
      window.click(cell((pieces[0][column] + steps) * 3 + column)),
  },
  {
    type: "nim",
    options: { heaps: [2, 3, 4] },
    seats: VERSUS_COMPUTER,
    make: (window: Window, { heap, take }) => window.click(`${cell(heap)} [data-take="${take}"]`),
  },
  {
    type: "2048",
    options: { cells: [256, 256, 32, 8, 8, 16, 128, 64, 128] },
    make: (window: Window, { direction }) => window.press(direction),
  },
  {
    type: "nineteen",
    options: { width: 4, cells: [1, 2, 3, 4, 6, 2, 0, 0, 0, 0, 0, 0, 5] },
    async make(window: Window, { pair }) {
      for (const target of pair?.map(cell) ?? [button("Append")]) await window.click(target);
    },
  },
];

let server: TestServer;
let client: Client;
beforeAll(async () => {
  server = await serve();
  client = new Client(server.url);
});
afterAll(() => server?.stop());

describe.each(BROWSERS)("$name", (kind) => {
  let browser: Launched;
  let window: Window;
  beforeAll(async () => {
    browser = await launch(kind);
    window = browser.window;
    console.log(`${kind.name} ${browser.version}`);
  });
  afterAll(() => browser?.close());
  afterEach(async () => expect(await window.run("return window.uncaught ?? []")).toEqual([]));

  const textOf = (selector: string) => expect.poll(async () => (await window.texts(selector)).join());

  /** Nineteen's crossed cells are left out, since looking back unfolds their rows. */
  const cellsShown = () =>
    window.run(`return [...document.querySelectorAll(".board :is([data-cell], td)")]
      .map((cell) => cell.getAttribute("aria-label") ?? cell.textContent)
      .filter((label) => !label.startsWith("crossed"))`);

  /** WebDriver has no console to read, so the page collects what is thrown from here on. */
  async function open(link: string): Promise<void> {
    await window.open(link);
    await window.run(`window.uncaught = [];
      for (const type of ["error", "unhandledrejection"])
        addEventListener(type, (event) => uncaught.push(event.message ?? String(event.reason)));`);
  }

  describe.each([
    ["wide", 1280],
    ["narrow", 500],
  ])("in a %s window", (_, width) => {
    beforeAll(() => window.resize(width, 900));

    test.for(GAMES)("$type is played to its end, and stepped through", async ({ make, ...terms }) => {
      const { match, seats } = await client.create(terms);
      const api = client.match(match.id, seats[0].token);
      await open(seats[0].link);
      if (match.phase === "preparing") {
        await window.click(button("Ready"));
        await expect.poll(async () => (await api.read()).phase).toBe("playing");
      }
      for (let now = await api.waitForTurn(); !now.result; now = await api.waitForTurn()) {
        await textOf(".history h2").toBe(`Moves ${now.ply}`);
        await textOf(".status").toBe("Your turn");
        const [move] = now.moves;
        await make(window, move, now.state);
        const stored = async () => (await api.events({ after: now.last })).events[0]?.payload.move;
        await expect.poll(stored).toEqual(move);
      }
      const { result, ply } = await api.read();
      await textOf(".status").toBe(result.winner === 1 ? "You won!" : "Computer (easy) won");

      const final = await cellsShown();
      await window.click("[aria-label='First position']");
      await textOf(".history h2").toBe(`Moves 0 / ${ply}`);
      expect(await cellsShown()).not.toEqual(final);
      await window.press("end");
      await textOf(".history h2").toBe(`Moves ${ply}`);
      expect(await cellsShown()).toEqual(final);

      const [board, page] = await window.run<[DOMRect, { clientWidth: number; scrollWidth: number }]>(`
        const { clientWidth, scrollWidth } = document.documentElement;
        return [document.querySelector(".board-paper").getBoundingClientRect().toJSON(), { clientWidth, scrollWidth }];`);
      expect(Math.min(board.width, board.height)).toBeGreaterThan(150);
      expect(page.scrollWidth).toBeLessThanOrEqual(page.clientWidth);
    });
  });

  test("a match is started from the home page, and its seat outlasts a reload", async () => {
    await open(server.url);
    await window.click(`//article[@aria-label="Nim"]${button("Play the computer")}`);
    await textOf(".status").toBe("Your turn");
    await window.reload();
    await window.click(`${cell(0)} [data-take="1"]`);
    await textOf(".history h2").toBe("Moves 2");
  });

  test("an invitation is taken, the rival's move arrives, and a dialog confirms resigning", async () => {
    const { match, seats } = await client.create({ type: "nim", name: "Anna", seats: ["me", "invite"] });
    const anna = client.match(match.id, seats[0].token);
    await open(seats[1].link);
    await window.click(button("Join the match"));
    await textOf(".status").toBe("Anna to move");
    await anna.move({ heap: 0, take: 2 });
    await textOf(".nim-count").toBe("A1,B4,C5");
    await window.click(button("Resign"));
    await window.click("dialog .danger");
    await textOf(".status").toBe("Anna won");
  });
});
