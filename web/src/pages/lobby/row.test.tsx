import { cleanup, render, screen } from "@testing-library/preact";
import { afterEach, expect, test } from "vitest";
import { formatDate } from "../../platform/time.ts";
import { keepSeats } from "../../saved/matches.ts";
import { listGames } from "../../testing/games.ts";
import { LobbyRow } from "./row.tsx";

await listGames();
afterEach(cleanup);

const WAITING = {
  id: "theirs",
  type: "nim",
  options: { heaps: [1, 3], misere: true, first: 1 },
  phase: "joining",
  seats: ["me", "open"],
  labels: [],
  players: [{ player: 1, name: "Anna", kind: "human" }],
  vacant: [2],
  ply: 0,
  creator: "Anna",
  clock: { secondsPerMove: 300 },
  created: "2026-01-05T10:00:00Z",
  deadline: null,
};

function rowOf(changes) {
  render(<LobbyRow match={{ ...WAITING, ...changes }} />);
  return screen.getByRole("link").textContent;
}

test("a row gives the opponent and every term", () => {
  const deadline = "2026-01-06T10:00:00Z";
  expect(rowOf({ deadline })).toContain("Nim Anna");
  expect(
    screen
      .getAllByRole("listitem")
      .slice(1)
      .map((term) => term.textContent),
  ).toEqual([
    "1 · 3, last stone loses",
    "2 players. You play against Anna",
    "Anna moves first",
    "5 min per move",
    `Open until ${formatDate(deadline)}`,
  ]);
});

test.each([
  [{ options: { first: 2 } }, "You move first"],
  [{ options: { first: "random" } }, "The first move goes by lot"],
  [{ clock: { secondsPerMove: 30, secondsInReserve: 600 } }, "30 sec per move, 10 min in reserve"],
  [{ creator: "Host" }, "Nim The host"],
  [{ type: "acme.dice", options: { sides: 6 } }, "sides 6"],
  [{ creator: "Organiser", players: [{ player: 1, name: "R2", kind: "bot" }] }, "against R2 (bot)"],
  [{ seats: ["me", "open", "computer:easy"] }, "Anna and Computer (easy)"],
])("%j shows as %s", (changes, words) => {
  expect(rowOf(changes)).toContain(words);
});

test("the reader's own match is marked, and worded from their seat", () => {
  keepSeats("mine", [{ player: 1, token: "token" }]);
  expect(rowOf({ id: "mine", options: { first: 2 } })).toMatch(/Yours.*Whoever joins moves first/);
});
