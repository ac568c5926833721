import type { Page } from "playwright-core";
import {
  type Client,
  type MatchClient,
  type NewMatch,
  newLeague,
  newProfile,
  type ProfileClient,
} from "../../packages/client/index.ts";
import { TO_DEAD_END } from "../../packages/games/testing/boards-nineteen.ts";
import { DAYS_SCREENS } from "./days-screens.ts";
import { LEAGUE_SCREENS } from "./league-screens.ts";

/** One thing that the site can show. The accessibility test, the test of a made-up language and the screenshots all walk this list. */
export interface Screen {
  name: string;
  /** Sets the scene on the server, and gives the address to load. */
  address(client: Client, page: Page): Promise<string> | string;
  /** Text that shows when the page has loaded. */
  shows: string | RegExp;
  /** The buttons that lead on from there. */
  presses?: string[];
  /** What is clicked after those, by selector. */
  taps?: string[];
  /** The server refuses one of its requests, which Chromium logs. */
  refused?: boolean;
}

const ANNA = { name: "Anna" };
const DAY = 86_400;

/** A match between Anna and Boris, with a client for each. */
export async function twoPeople(client: Client, terms: NewMatch) {
  const { match, seats, host } = await client.create({ ...ANNA, seats: ["me", "invite"], ...terms });
  const joined = await client.match(match.id).join({ name: "Boris", invite: seats[1]?.invite });
  return {
    id: match.id,
    host,
    invitation: `${seats[1]?.link}`,
    anna: client.match(match.id, seats[0]?.token),
    boris: client.match(match.id, joined.token),
  };
}

/** An organiser's match, in which Chen has taken over from Boris. */
export async function handedOver(client: Client) {
  const { match, seats, host: token } = await client.create({ type: "nim", seats: ["invite", "invite"] });
  const { id } = match;
  const host = client.match(id, token);
  const boris = await newProfile(new URL(host.link).origin, { name: "Boris" });
  await client.match(id).join({ ...ANNA, invite: seats[0]?.invite });
  await boris.match(id).join({ invite: seats[1]?.invite });
  await boris.match(id).message("Back on Monday.");
  const joined = await client.match(id).join({ name: "Chen", invite: (await host.resetSeat(2)).invite });
  const successor = client.match(id, joined.token);
  await successor.message("Hello!");
  return { id, host, boris, successor };
}

async function linkOf(client: Client, terms: NewMatch, seat = 1): Promise<string> {
  return `${(await client.create({ ...ANNA, ...terms })).seats[seat - 1]?.link}`;
}

async function midgame(client: Client) {
  const table = await twoPeople(client, {
    type: "only-forward",
    options: { first: 1 },
    clock: { secondsPerMove: 3 * DAY },
  });
  const { anna, boris } = table;
  await anna.prepare({ rows: [0, 1, 0, 2, 0, 1, 0, 3] });
  await boris.prepare({ rows: [1, 0, 0, 1, 2, 0, 1, 0] });
  for (const [index, [column, steps]] of [
    [2, 2],
    [5, 2],
    [0, 3],
    [7, 1],
  ].entries()) {
    await (index % 2 ? boris : anna).move({ column, steps });
  }
  return table;
}

/** A match that is still in play after this many moves. */
async function solo(client: Client, terms: NewMatch, moves: number): Promise<MatchClient> {
  const { match, seats } = await client.create({ ...ANNA, ...terms });
  const seat = client.match(match.id, seats[0]?.token);
  const liking = ["left", "down", "right", "up"];
  const rank = (move: object) => liking.indexOf((move as { direction: string }).direction);
  for (let legal = match.moves, left = moves; left > 0; left--) {
    legal = (await seat.move(legal?.toSorted((a, b) => rank(a) - rank(b))[0] ?? {})).match.moves;
    // Unlucky tiles end 2048 within 70 such moves once in 70 games.
    if (!legal?.length) return solo(client, terms, moves);
  }
  return seat;
}

/** Gives a browser a profile, as its link does. */
export async function signIn(page: Page, me: ProfileClient): Promise<void> {
  await page.goto(me.link);
  await press(page, "Use this profile here");
  await page.getByText("Play by sending a link").waitFor();
}

async function originOf(page: Page): Promise<string> {
  await page.goto("/");
  return new URL(page.url()).origin;
}

/** Anna's profile in this browser, with a match that waits for her, one that doesn't, and a challenge. */
async function withProfile(client: Client, page: Page) {
  const me = await newProfile(await originOf(page), ANNA);
  const { id } = await me.read();
  for (const first of [1, 2]) {
    const { match, seats } = await me.create({
      type: "nim",
      options: { first },
      clock: { secondsPerMove: DAY },
    });
    await client.match(match.id).join({ name: "Boris", invite: seats[1]?.invite });
  }
  const { match } = await client.create({
    type: "nineteen",
    name: "Chen",
    seats: ["me", { seat: "invite", profile: id }],
  });
  await signIn(page, me);
  return { me, challenge: match.id };
}

/** The profile that a browser makes for itself, once the seats that it holds are in it. */
export async function profileOf(page: Page): Promise<{ id: string; key: string }> {
  await page.waitForFunction(
    () => localStorage["turnlog:profile"]?.includes("key_") && localStorage["turnlog:to-adopt"] === "[]",
  );
  return page.evaluate(() => JSON.parse(localStorage["turnlog:profile"]));
}

const inPlay = async (client: Client) => (await midgame(client)).anna.link;
const home = () => "/";

export const SCREENS: Screen[] = [
  { name: "home", address: home, shows: "High scores" },
  { name: "options", address: home, shows: "High scores", presses: ["Options"] },
  {
    name: "invite",
    address: (_, page) => created(page, "Only Forward").finally(() => profileOf(page)),
    shows: "It works once",
  },
  {
    // The heaviest board, with its rules and an invitation.
    name: "invite-code",
    async address(_, page) {
      await page.goto("/");
      await page.getByRole("article", { name: "Nineteen" }).getByRole("button", { name: "Options" }).click();
      await page.getByRole("radio", { name: "A friend" }).check();
      await press(page, "Start");
      await page.getByText("It works once").waitFor();
      await profileOf(page);
      return page.url();
    },
    shows: "It works once",
    presses: ["QR code"],
  },
  {
    name: "invitation",
    address: (client) => linkOf(client, { type: "only-forward" }, 2),
    shows: "How to play",
  },
  {
    // The heaviest board's invitation, with every term that one can show.
    name: "invitation-terms",
    address: (client) =>
      linkOf(
        client,
        {
          type: "nineteen",
          seats: ["me", "invite", "computer:easy"],
          clock: { secondsPerMove: DAY, secondsToJoin: DAY },
        },
        2,
      ),
    shows: "Open until",
  },
  {
    name: "placement",
    address: async (client) => (await twoPeople(client, { type: "only-forward" })).boris.link,
    shows: "Set up your side",
    presses: ["Send my link to myself"],
  },
  { name: "hand-over", address: (client) => bothSeats(client), shows: "Pass the device" },
  {
    name: "match",
    async address(client) {
      const { anna, boris } = await midgame(client);
      await boris.message("No hurry, I'm on the train.");
      return anna.link;
    },
    shows: "No hurry",
  },
  { name: "resign", address: inPlay, shows: "Your turn", presses: ["Resign"] },
  { name: "rules", address: inPlay, shows: "Your turn", presses: ["Rules"] },
  { name: "links", address: inPlay, shows: "Your turn", presses: ["Links"] },
  { name: "notifications", address: inPlay, shows: "Your turn", presses: ["Notify me"] },
  { name: "log", address: inPlay, shows: "Your turn", presses: ["Log"] },
  {
    name: "undo-request",
    async address(client) {
      const { anna, boris } = await midgame(client);
      await anna.message("Sorry, a slip of the finger.");
      await anna.undo();
      return boris.link;
    },
    shows: "asks to take back",
    presses: ["Previous move"],
  },
  {
    // The heaviest board in play, with a clock and every panel that loads unasked.
    name: "undo-declined",
    async address(client) {
      const { anna, boris } = await twoPeople(client, {
        type: "nineteen",
        options: { first: 1 },
        clock: { secondsPerMove: DAY },
      });
      for (let match = await anna.read(); match.turn[0] === 1; )
        match = (await anna.move(match.moves?.[0] ?? {})).match;
      await anna.undo();
      await boris.answerUndo(false);
      await boris.message("No, a move is a move.");
      return anna.link;
    },
    shows: "Boris declined your undo",
  },
  {
    // The heaviest board, with the most panels that load unasked.
    name: "used-invitation",
    async address(client) {
      const { boris, invitation } = await twoPeople(client, { type: "nineteen" });
      await boris.message("Sorry, I have to go.");
      await boris.resign();
      return invitation;
    },
    shows: "has been used",
  },
  {
    name: "result",
    async address(client) {
      const { anna, boris } = await midgame(client);
      await boris.message("Well played!");
      await boris.resign();
      return anna.link;
    },
    shows: "Boris resigned",
  },
  {
    name: "chess",
    async address(client) {
      const { anna, boris } = await twoPeople(client, { type: "chess" });
      for (const [ply, move] of ["e2e4", "d7d5", "e4d5", "g8f6", "f1b5"].entries())
        await (ply % 2 ? boris : anna).move({ from: move.slice(0, 2), to: move.slice(2) });
      return boris.link;
    },
    shows: "Your turn",
  },
  {
    name: "draughts",
    async address(client) {
      const { anna, boris } = await twoPeople(client, {
        type: "draughts",
        options: { rules: "international" },
      });
      await anna.move({ path: ["d4", "e5"] });
      await boris.move({ path: ["g7", "f6"] });
      return anna.link;
    },
    shows: "You have to capture",
  },
  {
    name: "nim",
    address: (client) => linkOf(client, { type: "nim", seats: ["me", "computer:medium"] }),
    shows: "Your turn",
    presses: ["Hint"],
  },
  {
    name: "2048",
    address: async (client) => (await solo(client, { type: "2048", openSeed: true }, 70)).link,
    shows: "Your turn",
  },
  {
    name: "nineteen",
    address: async (client) =>
      (await solo(client, { type: "nineteen", options: { deal: "classic" } }, 14)).link,
    shows: "Your turn",
  },
  {
    name: "dead-end",
    address: async (client) =>
      (await solo(client, { type: "nineteen", options: TO_DEAD_END.options }, 3)).link,
    shows: "can't be cleared from here",
    presses: ["Find a way back"],
  },
  {
    name: "any-game",
    async address(client) {
      const { anna } = await twoPeople(client, { type: "x-Checkers" });
      await anna.move({ shot: "B7" });
      return anna.link;
    },
    shows: "B7",
  },
  {
    name: "your-matches",
    async address(client, page) {
      const finished = await solo(client, { type: "2048" }, 20);
      await finished.resign();
      const waiting = await twoPeople(client, { type: "nim", options: { first: 2 } });
      for (const link of [finished.link, await inPlay(client), waiting.anna.link]) {
        await page.goto(link);
        await page.locator(".status").waitFor();
      }
      return "/";
    },
    shows: "Boris to move",
  },
  {
    name: "profile-list",
    address: (client, page) => withProfile(client, page).then(home),
    shows: "Challenges you",
  },
  { name: "no-profile", address: () => "/me", shows: "Make it now" },
  {
    name: "profile",
    async address(client, page) {
      await withProfile(client, page);
      return "/me";
    },
    shows: "Link to challenge you",
    presses: ["QR code"],
  },
  {
    name: "profile-link",
    async address(_, page) {
      await created(page, "Nim");
      await profileOf(page);
      return (await newProfile(await originOf(page), ANNA)).link;
    },
    shows: "If both are yours",
  },
  { name: "sign-in", address: () => "/me#sign-in=cut-short", shows: "Sign in here" },
  {
    name: "new-key",
    async address(_, page) {
      const server = await originOf(page);
      const me = await newProfile(server, ANNA);
      const terms = { title: "Office cup", type: "nim", system: "round-robin", signUp: true } as const;
      await newLeague(server, { ...terms, clock: { secondsPerMove: DAY } }, { profileKey: me.key });
      await signIn(page, me);
      await page.goto("/me");
      await press(page, "Replace the key");
      await page.locator("dialog .danger").click();
      await page.getByText("The key is replaced").waitFor();
      return "/me";
    },
    shows: "Office cup",
    refused: true,
  },
  {
    name: "displaced",
    async address(client, page) {
      const { id, boris, successor } = await handedOver(client);
      await successor.resign();
      await signIn(page, boris);
      await page.getByText("handed your seat over").waitFor();
      return `/m/${id}`;
    },
    shows: "former player",
    refused: true,
  },
  {
    name: "organised-invitation",
    async address(client) {
      return (await (await handedOver(client)).host.resetSeat(2)).link;
    },
    shows: "The organiser can hand",
  },
  {
    name: "leave",
    async address(client) {
      const { match } = await client.create({ type: "nineteen", ...ANNA, seats: ["me", "open", "invite"] });
      return (await client.match(match.id).join({ name: "Boris" })).link;
    },
    shows: "Leave the match",
    presses: ["Leave the match"],
  },
  {
    name: "replaced-key",
    async address(client, page) {
      const { me } = await withProfile(client, page);
      await page.locator(".match-row", { hasText: "Nim" }).first().click();
      await page.locator(".status").waitFor();
      await me.reset();
      await page.goto("/");
      await page.getByText("no longer works").waitFor();
      return "/";
    },
    shows: "no longer works",
    refused: true,
  },
  {
    name: "challenge",
    async address(_, page) {
      const rival = await newProfile(await originOf(page), { name: "Boris" });
      return `/p/${(await rival.read()).id}`;
    },
    shows: "where they accept or decline",
  },
  {
    name: "challenged",
    address: async (client, page) => `/m/${(await withProfile(client, page)).challenge}`,
    shows: "How to play",
  },
  {
    name: "draw-offer",
    async address(client) {
      const clock = { secondsPerMove: DAY, secondsInReserve: 7 * DAY };
      const { anna, boris } = await twoPeople(client, { type: "nineteen", options: { first: 2 }, clock });
      await anna.extend(DAY);
      await boris.tie();
      return anna.link;
    },
    shows: "Boris offers a draw",
    presses: ["Give time"],
  },
  {
    name: "lobby",
    async address(client) {
      await client.create({
        type: "nim",
        name: "Boris",
        seats: ["me", "open"],
        clock: { secondsPerMove: 300 },
      });
      await client.create({ type: "only-forward", ...ANNA, seats: ["me", "open"] });
      return "/lobby";
    },
    shows: "Boris",
  },
  ...DAYS_SCREENS,
  ...LEAGUE_SCREENS,
  {
    name: "unknown-match",
    address: () => "/m/00000000-0000-4000-8000-000000000000",
    shows: "No such match",
    refused: true,
  },
];

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).first().click();
}

/** Invites a friend from the home page, and gives the match's address. */
export async function created(page: Page, game: string): Promise<string> {
  await page.goto("/");
  await page.getByRole("article", { name: game }).getByRole("button", { name: "Invite a friend" }).click();
  await page.getByRole("textbox", { name: "Invitation" }).waitFor();
  return page.url();
}

async function bothSeats(client: Client): Promise<string> {
  const { seats } = await client.create({
    type: "only-forward",
    ...ANNA,
    seats: ["me", { seat: "me", name: "Boris" }],
  });
  return `${seats[0]?.link}&seat=${seats[1]?.token}`;
}

/** Waits until nothing on the page is still on its way. A panel may bring another with it, hence the frames between. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    // A button stays busy behind the dialog that it opened.
    const front = document.querySelector("dialog") ?? document.body;
    const busy = front.querySelector(".loading, [aria-busy=true]") || document.fonts.status === "loading";
    const counter = window as { calmFrames?: number };
    counter.calmFrames = busy ? 0 : (counter.calmFrames ?? 0) + 1;
    return counter.calmFrames > 2 && delete counter.calmFrames;
  });
}

export async function load(page: Page, address: string, { shows }: Screen): Promise<void> {
  await page.goto(address);
  await page.getByText(shows).first().waitFor();
  await settled(page);
}

export async function leadOn(page: Page, { presses = [], taps = [] }: Screen): Promise<void> {
  // Some parts load only when the reader comes near them.
  for (const share of [0.3, 0.6, 1, 0]) {
    await page.evaluate((part) => scrollTo(0, document.body.scrollHeight * part), share);
    await settled(page);
  }
  for (const name of presses) await press(page, name);
  for (const selector of taps) await page.locator(selector).click();
  await settled(page);
}
