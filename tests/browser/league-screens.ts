import type { Page } from "playwright-core";
import {
  type Client,
  LeagueClient,
  type NewLeague,
  newLeague,
  newProfile,
  type ProfileClient,
} from "../../packages/client/index.ts";
import type { Screen } from "./screens.ts";

const SHEET = `Timestamp,Your name,Mail,Firma
9:00,Anna Petrova,anna@example.org,Sales
9:05,Boris,boris@example.org,Sales
9:07,Chen Wei,chen@example.org,Support
9:10,Emil,emil@example.org,Support`;
const PEOPLE = ["Anna Petrova", "Boris", "Chen Wei", "Dana Okafor-Lindqvist", "Emil", "Farida"];

/** Sales against Support, in which the first `joining` have entered by the API. */
export async function officeLeague(client: Client, joining: number, terms: Partial<NewLeague> = {}) {
  const server = new URL(client.match("").link).origin;
  const made = await newLeague(server, {
    title: "Sales against Support",
    type: "nim",
    system: "teams",
    clock: { secondsPerMove: 3 * 86_400 },
    entrants: PEOPLE.map((name, index) => ({ name, team: index % 2 ? "Support" : "Sales" })),
    ...terms,
  });
  const { id } = made.league;
  const profiles = [];
  for (const { invite, name } of made.entrants.slice(0, joining)) {
    const profile = await newProfile(server, { name });
    await new LeagueClient(server, id, profile.key).join({ invite });
    profiles.push(profile);
  }
  return { ...made, id, profiles, asHost: new LeagueClient(server, id, made.host) };
}

export async function playAs(page: Page, profile: ProfileClient): Promise<void> {
  const saved = JSON.stringify({ ...(await profile.read()), key: profile.key });
  await page.goto("/lobby");
  await page.evaluate((value) => localStorage.setItem("turnlog:profile", value), saved);
}

/** In its second round, as seen by an entrant who also runs it. */
async function underWay(client: Client, page: Page): Promise<string> {
  const { asHost, hostLink, profiles } = await officeLeague(client, PEOPLE.length);
  const [first, ...others] = (await asHost.start()).fixtures;
  for (const { match, entrants } of others) await profiles[entrants[1] - 1].match(`${match}`).resign();
  await asHost.rule({ match: `${first.match}`, winner: null, note: "Played on paper, over lunch" });
  for (let league = await asHost.read(); league.round < 2; )
    league = (await asHost.poll(league.last, { wait: 5 })) ?? league;
  await playAs(page, profiles[0]);
  return hostLink;
}

/** Of six, with one semi-final being played again, as seen by the top seed. */
export async function knockoutUnderWay(client: Client) {
  const cup = await officeLeague(client, PEOPLE.length, { system: "knockout", title: "Office cup" });
  await cup.asHost.start();
  const rule = (round, entrants, winner) => cup.asHost.rule({ round, entrants, winner, note: "On paper" });
  await rule(1, [4, 5], 4);
  await rule(1, [3, 6], 6);
  await rule(2, [1, 4], null);
  return cup;
}

export const LEAGUE_SCREENS: Screen[] = [
  { name: "organiser", address: () => "/organise", shows: "Who plays" },
  {
    name: "organiser-sheet",
    async address(_, page) {
      await page.goto("/organise");
      await page.locator("textarea").fill(SHEET);
      await page.locator(".league-layout").waitFor();
      return "/organise";
    },
    shows: "This is a guess.",
  },
  {
    name: "league-settings",
    address: async (client) => (await officeLeague(client, 3)).hostLink,
    shows: "Copy all invitations",
    presses: ["Settings"],
  },
  {
    name: "league-add",
    address: async (client) => (await officeLeague(client, 3)).hostLink,
    shows: "Copy all invitations",
    presses: ["Add an entrant"],
  },
  {
    name: "league-bracket",
    async address(client, page) {
      const { asHost, profiles } = await knockoutUnderWay(client);
      await playAs(page, profiles[0]);
      return asHost.link;
    },
    shows: "Take your seat.",
  },
  {
    name: "league-host",
    address: async (client) => (await officeLeague(client, 3, { signUp: true })).hostLink,
    shows: "Copy all invitations",
  },
  {
    name: "league-invitation",
    address: async (client) => `${(await officeLeague(client, 3, { signUp: true })).signUp?.link}`,
    shows: "Enter the league",
  },
  {
    name: "league-links",
    address: async (client) => (await officeLeague(client, 3)).hostLink,
    shows: "Copy all invitations",
    presses: ["Links"],
  },
  {
    name: "league-handover",
    async address(client) {
      const { id, asHost } = await officeLeague(client, 4);
      await asHost.start();
      const server = new URL(asHost.link).origin;
      const { invite } = await asHost.reset(4);
      await new LeagueClient(server, id, (await newProfile(server)).key).join({ invite });
      return asHost.link;
    },
    shows: "handed over",
  },
  { name: "league", address: underWay, shows: "Tie-break" },
  {
    // The heaviest board.
    name: "fixture",
    async address(client, page) {
      const { asHost, profiles } = await officeLeague(client, 2, { type: "nineteen" });
      await playAs(page, profiles[0]);
      return `/m/${(await asHost.start()).fixtures[0].match}`;
    },
    shows: "Take your seat",
  },
];
